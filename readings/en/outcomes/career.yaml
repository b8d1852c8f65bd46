# What lies ahead at work, and whether the asker will succeed in their career. The field and the stage are not known.
slow: true
"yes": "The cards see your working life going from strength to strength."
almost: "Your career promises well, though the way up is not quite straight."
not-yet: "The next real step in your career is still some way off."
"no": "On its present course, your career may give you less than you want."
dated: "Your career may take a turn for the better {{ time }}."
early: "A first sign of progress in your career may come {{ time }}."
undated: "The cards can put no date on the next step in your career."
out:
  steadiness:
    with: delay
    why: "Your career is built on the kind of ability that grows with the years."
    for: "You keep at things until you are properly good at them, and people come to trust you with more as a result."
    against: "The spell in which nothing seemed to move is passing, and effort is starting to lead somewhere again."
    close: "So what you learnt in the slow time is about to come into use. Write down what you can do now that you could not two years ago, and add it to your CV."
  openness:
    with: ideal
    why: "The best turn in your career is likely to be one that you did not plan."
    for: "You are willing to take an interest in work outside your own patch, and that is where people discover what else you can do."
    against: "The notion of where you ought to be by now is loosening its grip, and other routes look respectable."
    close: "Without that timetable to keep, you can afford to follow your interest. When an unexpected piece of work is next mentioned, ask to hear more about it."
  support:
    with: doubt
    why: "Other people's faith in you is what opens the next door in your career."
    for: "You have earned the respect of people who have seen you work, and they will carry it with them wherever they go."
    against: "Your doubts about being good enough are quietening, and their opinion is getting easier to believe."
    close: "So take their estimate of you as the working figure, and plan accordingly. Write to one person who has encouraged you, and tell them what you are aiming for now."
failed:
  others:
    with: clarity
    why: "It is hard to steer your own career while measuring it against other people's."
    for: "You know which kinds of work leave you satisfied, and that is a better guide than any job title."
    against: "Somebody your age is always further on, and their news always reaches you. Chasing them can take you a long way towards a job that you would dislike."
    close: "So measure your progress by what you know suits you, and their news will lose its sting. Describe a good working day three years from now, without mentioning rank."
  delay:
    with: steadiness
    why: "Your career is on one of those level stretches where effort shows no immediate return."
    for: "You keep getting better at what you do, even when nobody is rewarding it, and skill of that kind accumulates."
    against: "Openings come at long and uneven intervals. In between, it is easy to decide that trying makes no difference, and to be coasting when one appears."
    close: "Steady improvement is how you make a long wait count. Pick one skill that your next step would require, and give it a regular hour each week."
  silence:
    with: support
    why: "Your ambitions will get further once somebody else knows what they are."
    for: "There are people ahead of you in your line of work who would enjoy helping, as somebody once helped them."
    against: "Saying what you want risks being seen to miss it, so you keep it private. When a chance comes up, nobody has any reason to think of you."
    close: "So trust one of those people with the thing that you have been keeping quiet. Ask for twenty minutes of advice, and begin with your real ambition."
  past:
    with: openness
    why: "An old idea of what you are good at is limiting your career."
    for: "You are still curious and still able to learn, so your abilities have moved on since that idea was formed."
    against: "An early setback or a careless remark can harden into a rule. You pass over whole kinds of work because you are supposedly not that sort of person."
    close: "Let your curiosity test whether the old rule still holds. Try one small task of the kind that you always avoid, somewhere it does not matter much."
  doubt:
    with: openness
    why: "Uncertainty about which direction to take is holding your career in one place."
    for: "You are interested in many things, and can find out more from a short taste of a job than from a year of wondering."
    against: "Each path looks like the loss of all the others, so you go on comparing them. The comparison never ends, because you have no new facts to put into it."
    close: "So go and collect some facts, which your curiosity will enjoy. Ask someone whose work attracts you what they actually did last Tuesday."
  strain:
    with: warmth
    why: "Getting through each week leaves you little strength for steering your career."
    for: "There is a part of your work that you really care about, and it gives you energy where the rest takes it away."
    against: "When you are tired, you do whatever is nearest and most urgent. Years can be spent that way, busily, without your having chosen any of it."
    close: "The part that you love offers both relief and a direction. Notice which task you are sorry to stop this week, and look for more like it."
