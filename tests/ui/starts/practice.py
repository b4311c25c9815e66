def at_a_question(tab):
    return tab.open("practice?seed=1")


def at_feedback(tab):
    return tab.open("practice?seed=1&topic=scoring").click(".choice")


def at_the_check(tab):
    return tab.open("practice?mode=ready&seed=1")


def at_a_failed_check(tab):
    at_the_check(tab)
    while tab.all(".choice"):
        tab.click(".choice").click("[data-do=go_on]")
    return tab
