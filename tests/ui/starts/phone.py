def at_no_address(tab):
    return tab.open("phone")
