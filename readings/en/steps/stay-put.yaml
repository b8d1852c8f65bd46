# Whether to stay where one lives. It may mean a home, a town or a country; the alternative is not known.
doing: "staying where you live"
"yes": "The cards favour staying where you live, if you feel safe and well there."
almost: "Staying put could suit you, once you know what would have to improve."
not-yet: "It is early to settle on staying, so keep other places in mind."
"no": "The cards lean against staying put with everything just as it is."
advice: "Name what would make staying a choice rather than a habit."
out:
  support:
    with: others
    why: "Where you live now, you have things that would take years to build up elsewhere."
    for: "Help is close at hand here. You know whom to ask, where to go and who would notice if you were not about."
    against: "Other people's moves are unsettling you less. You can admire somebody's new address without feeling that you have been left behind."
    close: "So measure your address by who is within reach of it. Arrange to see one of those people this week, and notice how little arranging it takes."
  openness:
    with: ideal
    why: "The place where you live has more to offer than you have used."
    for: "You are curious enough to find novelty close by, in a street that you never take or a door that you always pass."
    against: "The notion that real life is going on somewhere else is losing its shine. Somewhere else has wet Mondays too."
    close: "The curiosity that went on imagining other places is free for this one. Look up what a visitor would do in your area, and do one thing from the list."
  steadiness:
    with: haste
    why: "Staying would give what you have begun here the time to come to something."
    for: "You are good at the long, steady part of things, and a home repays that with every season that you spend in it."
    against: "The restless wish to change everything at once is dying down. What remains is a short list of particular annoyances."
    close: "Particular annoyances give way to steady attention, and need no removal van. Put the smallest of them right this month, and see how the place feels afterwards."
failed:
  past:
    with: openness
    why: "Habit is doing much of the arguing for staying where you live."
    for: "You can still look at a place with fresh eyes, and are willing to be surprised by what you see."
    against: "You know every turning and which shop shuts when, and that ease can pass for contentment. Years can go by at an address that you never chose a second time."
    close: "So look at the familiar streets as a newcomer would. Walk round them this week as though you were thinking of moving in, and notice whether you would."
  delay:
    with: clarity
    why: "There is a difference between deciding to stay and never getting round to the question."
    for: "You think clearly once you sit down to something, and you probably know already what it depends on."
    against: "It is always easier to review where you live after the next birthday or the next bill. Meanwhile you neither put up shelves nor look elsewhere."
    close: "One clear hour would do more than another season of postponing. Put that hour in the diary, and begin it by writing down what would make you leave."
  others:
    with: clarity
    why: "Other people have a stake in your staying, and their reasons are easily mistaken for yours."
    for: "You are honest with yourself, and can tell the things that you do gladly from those that you do because they are expected."
    against: "It suits people to have you where they are used to finding you. Stay for that alone, and you may come to resent them for a favour that they never noticed."
    close: "So sort the reasons honestly by owner. Write down everything that keeps you here, and put a name beside each."
  strain:
    with: support
    why: "Staying put looks most attractive when you are too tired to think of anything else."
    for: "You have people who would lend a hand, either to improve things here or to look into somewhere else."
    against: "Weariness makes every alternative look like a stack of boxes. You end up comparing your home with the effort of moving, and never with another home."
    close: "Let someone else supply the effort, so that you can make the real comparison. Ask them to find two other places within your means, and look when you are rested."
  means:
    with: steadiness
    why: "Staying where you live has costs that are easy to miss."
    for: "You are methodical, and can keep track of small amounts for long enough to see what they add up to."
    against: "A move presents its bill all at once, so staying seems free. The upkeep, the heating and the journeys go on being paid without ever being compared with anything."
    close: "A little method would put the two bills side by side. Total what living here cost you last year, and do the same sum for one other address."
  doubt:
    with: warmth
    why: "Your feelings about where you live change from one day to the next."
    for: "You grow fond of things, a view or a neighbour or a particular walk, and that fondness is good evidence of where you belong."
    against: "A fine morning says stay and a bad evening says leave. Asking yourself daily only tells you what sort of day it has been."
    close: "So go by your attachments, which change more slowly than your moods. List what you would still miss a year after leaving, and see how long the list is."
