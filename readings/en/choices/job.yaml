# A choice between jobs, offers, careers or ways of working. One may be the present job; the decision stays with the asker.
out:
  steadiness:
    with: strain
    for: "You could settle into a steady rhythm with that work, and feel that your effort was adding up to something."
    against: "You might find that one weighing on your mind, even if it looks manageable on paper."
    close: "So {{ chosen }} looks easier for you to keep up over the years. Before you decide, write out an ordinary working day for each, from waking up to going to bed."
  warmth:
    with: ideal
    for: "You could come to care about that work, and caring makes even the routine parts go faster."
    against: "You may be expecting a lot from that one, and an ordinary week of it could leave you disappointed."
    close: "Liking the daily work matters more than liking the idea of it, which favours {{ chosen }}. List the three tasks that would fill most of your time in each."
  clarity:
    with: doubt
    for: "You are likely to feel clear about why you chose that work, and what you want from it."
    against: "You might never feel quite sure about that one, and keep wondering whether you ought to be somewhere else."
    close: "So {{ chosen }} should leave you with fewer second thoughts. Get the pay, hours and prospects of each down in writing before you commit to anything."
  support:
    with: others
    for: "You are likelier to feel supported that way, and to know whom to ask when you need help."
    against: "Other people's opinions and decisions could bother you more there, and leave you feeling that you had too little say."
    close: "So {{ chosen }} comes out ahead, because work is easier when you feel backed. Ask someone who knows each path who helped them when things went wrong."
  openness:
    with: past
    for: "You could stay curious in that work, and find things to learn that you had not expected."
    against: "An old idea of your career may be drawing you to that one, and you have changed since you formed it."
    close: "So {{ chosen }} looks a better fit for who you are now. Write down what you would like to be good at in three years, and see which option would teach you."
