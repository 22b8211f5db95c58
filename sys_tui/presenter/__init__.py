"""Where one person is, what they see and what they can do, with no screen in it.

A face draws `pages.State` and calls `Presenter.send`. All else here is private to the package.
"""
