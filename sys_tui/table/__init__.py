"""Tables that own a game and set its pace, and the seats through which people see it."""
