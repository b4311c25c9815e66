def at_the_top(tab):
    return tab.open("rules")


def at_the_table_card(tab):
    return tab.open("rules?view=card")
