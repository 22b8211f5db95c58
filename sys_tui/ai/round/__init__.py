"""One round as a problem in probability: how likely is a losing card if I stand, or change?"""
