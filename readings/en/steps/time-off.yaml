# Whether to take time off. The length and the reason are not known; never argues against rest or sick leave that is needed.
doing: "taking time off"
"yes": "The cards are in favour of your taking some time off."
almost: "Take the time off, once you have arranged to be properly away."
not-yet: "Unless you need the rest now, a later date would suit your time off."
"no": "The cards would plan this break differently, but rest if you need to."
advice: "Look at the calendar for the week that would miss you least."
out:
  steadiness:
    with: strain
    why: "Your work is in good enough order to be left for a while."
    for: "You have kept at it steadily, and things that are looked after every day do not fall apart in a short absence."
    against: "The worry that you cannot be spared is loosening. You are beginning to think of a rest as part of doing the job well."
    close: "So let all that steady work hold the fort for you. Choose your dates, and write a short note of where everything stands for whoever might need it."
  support:
    with: others
    why: "There are people who would gladly see you take some time off."
    for: "You have more support than you call on. Those who know how you work are unlikely to grudge you a break."
    against: "The concern about how it will look is fading. You hardly remember when other people were last away, and they will be the same about you."
    close: "That leaves only the practical favour to ask. Find one person to keep an eye on things, and offer to do as much in return."
  openness:
    with: delay
    why: "A break from work would do you good even without a grand plan for it."
    for: "You can enjoy a day as it comes, and an ordinary weekday is full of novelty to someone who is usually working."
    against: "The habit of saving time off for a better moment is weakening. You have noticed that the quiet spell is always a few weeks away."
    close: "Since almost any free day would please you, the choice is easy. Put the nearest workable date in the diary, and leave its afternoon blank."
failed:
  strain:
    with: support
    why: "As things are, you would take the work away with you."
    for: "You have people who would help, and who may well be glad of the same favour one day."
    against: "The load does not shrink because you are absent. You would work late to earn the break, check messages all through it, and come back to a heap, about as tired as you left."
    close: "So put some of that load in other hands first. List what cannot wait for your return, and find a name to write beside each item."
  others:
    with: openness
    why: "Your time off has to fit around other people's plans."
    for: "You are flexible, and more than one kind of break would do you good."
    against: "Somebody else may want the same days, or be counting on you for them. Fix your heart on one set of dates, and a clash will feel like being refused a rest altogether."
    close: "With a second choice ready, a clash would only move the break. Find out who needs what and when, and pick two sets of dates before you book anything."
  means:
    with: clarity
    why: "Time off will only be restful if you know what it is costing you."
    for: "You are clear-headed about practical things, and would rather read the rules than guess at them."
    against: "There may be pay to lose, days to use up or a form that has to go in first. Left vague, those things follow you about, and you spend the break doing sums."
    close: "So do the sums once, beforehand, with the rules in front of you. Check what leave you are entitled to, and how much of it is paid."
  ideal:
    with: clarity
    why: "You are expecting one break from work to make up for everything."
    for: "You are honest with yourself, and know whether it is sleep, company or a clear day for your own affairs that you most lack."
    against: "In the ideal version you rest, see everyone, sort out the cupboards and return a new person. That is a heavier timetable than the one you are escaping."
    close: "Let the honest answer shorten the timetable. Name the one thing that this time off is for, and work out how many days that needs."
  silence:
    with: warmth
    why: "Nobody at work can allow for a break that you have not said you need."
    for: "You are considerate, and hate to make extra work for anyone. People tend to repay such kindness."
    against: "Saying nothing feels like the unselfish course. But you go on looking as if you are coping, and the request finally comes out at the last minute, when it is hardest to arrange."
    close: "Early warning is the most considerate thing that you could give them. Mention that you will be wanting some time, even before you have dates."
  haste:
    with: steadiness
    why: "Days off grabbed in a hurry are easily wasted."
    for: "You keep steadily to an arrangement once it is made, and rest can be arranged too."
    against: "The impulse is to drop everything and vanish. Loose ends then ring you up all morning, and the leave is used without your having felt the good of it."
    close: "So make the break an arrangement, and keep it as faithfully as any other. Finish on time tonight, and spend ten minutes choosing the days and noting what to tie up first."
