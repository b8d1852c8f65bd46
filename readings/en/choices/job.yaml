# A choice between jobs, offers, careers or ways of working. One may be the present job; the decision stays with the asker.
out:
  steadiness:
    with: strain
    for: "That choice offers a pace that you could keep up, and work in which each year builds on the last."
    against: "That one looks likely to follow you home, and to take its toll on your evenings and your sleep."
    close: "So {{ chosen }} looks better for the long run. Before you decide, write out an ordinary Wednesday under each, from the alarm to bedtime."
  warmth:
    with: ideal
    for: "There is work that you could care about there, and caring makes even the routine parts go faster."
    against: "Much of the appeal there is in how it sounds when you describe it, and describing it is a very small part of the week."
    close: "Liking the work outlasts liking the title, which speaks for {{ chosen }}. List the three tasks that would fill most of your time in each."
  clarity:
    with: doubt
    for: "You can see what that choice would ask of you and what you would get in return."
    against: "Too much there rests on what might happen later, and you are filling in the blanks with hope."
    close: "With {{ chosen }} you would be deciding on facts, and that is its advantage. Get the pay, hours and prospects of each down in writing before you commit to anything."
  support:
    with: others
    for: "That way you are likelier to have people behind you, the sort who answer questions and share the credit."
    against: "There your progress would hang more on other people's decisions, and good work might not be enough to sway them."
    close: "So {{ chosen }} leads, because being backed is better than waiting to be picked. Ask someone who knows each path who helped them when things went wrong."
  openness:
    with: past
    for: "That choice leaves you more to learn, and more directions to take afterwards."
    against: "That one answers to an older idea of your career, formed before you knew what you know now."
    close: "The person you are becoming has more use for {{ chosen }}. Write down what you would like to be good at in three years, and see which option would teach you."
