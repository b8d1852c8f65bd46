# Whether the asker's luck will turn. The run of bad luck may be in anything; never encourage a gamble.
"yes": "Your everyday luck looks set to take a turn for the better."
almost: "Your luck is on the mend, with a hiccup or two still to come."
not-yet: "Your luck has not turned yet, so go gently for a while."
"no": "The cards would not have you rely on luck just now."
dated: "Things should start going your way {{ time }}."
early: "A first small piece of luck may come {{ time }}."
undated: "The cards can put no date on a turn in your luck."
out:
  openness:
    with: past
    why: "Your next piece of luck lies a little outside your usual round."
    for: "You keep your eyes open and do not mind a change of plan. That is how you come to spot the notice that everyone else walks past."
    against: "The habit of expecting the worst is wearing off. Your last few setbacks are beginning to look like plain accidents."
    close: "Now that you are less busy bracing yourself, you can afford to look around. Take a different way home this week, and follow up one thing that catches your eye."
  steadiness:
    with: delay
    why: "What will look like luck to other people is your own persistence paying off."
    for: "You have kept trying through a spell when nothing came of it. Each attempt left you a skill, or someone who remembers you."
    against: "The long gap between effort and reward is closing, and things that you had almost stopped expecting are on the move."
    close: "So look for your good fortune where you have already put in the work. Think of one enquiry or favour that went unanswered, and send a friendly reminder."
  support:
    with: strain
    why: "Your next good luck is the kind that comes through other people."
    for: "You have well-wishers, and they hear of things that you do not. One of them mentioning your name could do more than any lucky charm."
    against: "The weariness of dealing with one mishap after another is passing, and you are starting to feel like company again."
    close: "Friends can only put luck your way if they know what you need, and now you have the energy to say. Tell two of them what a lucky break would look like."
failed:
  haste:
    with: steadiness
    why: "Hurrying to make up for bad luck is what prolongs it."
    for: "You have the patience to do a thing slowly and properly. That works equally well on lucky days and unlucky ones."
    against: "After a setback you feel that you are owed a win, and want it today. That is when corners get cut, and one mishap turns into three."
    close: "So answer the next setback by slowing down, and it can stay a single one. Leave a full day before trying again, and risk no money on getting even."
  past:
    with: clarity
    why: "A string of old setbacks has persuaded you that you are an unlucky person."
    for: "You are fair-minded about evidence. If a friend claimed to be jinxed, you would want to hear about the times when nothing went wrong."
    against: "Each new annoyance gets added to the old list, while the bus that came on time is forgotten. Soon it hardly seems worth trying."
    close: "Be as fair to yourself as to that friend, and keep the whole record. For one week, note everything that goes right, including the things that merely work."
  strain:
    with: support
    why: "Bad luck hits twice as hard when you are already worn down."
    for: "You have been lucky in at least one respect: there are people who would help you. That does not depend on how the week is going."
    against: "Tiredness makes a lost key feel like the last straw. There is nothing in reserve, so a small accident takes the whole day with it."
    close: "So let other people be your reserve for now. Pick the most tiresome thing that has gone wrong, and ask for a hand with it."
  delay:
    with: openness
    why: "Good luck has few chances to find you while you sit waiting for it."
    for: "You are curious about people, and much of what gets called luck begins with an idle question."
    against: "It is tempting to put everything off until things are going better. But fewer outings mean fewer happy accidents, and the quiet weeks then look like more bad luck."
    close: "Curiosity gets you out of the door without waiting for a sign. Go to one thing this week that costs nothing, and talk to somebody you do not know."
  others:
    with: warmth
    why: "Your luck looks worst when you set it beside other people's."
    for: "You have a generous nature, and can be truly pleased for someone. That makes people want to pass good things your way."
    against: "Somebody else always seems to be handed the thing that you worked for. Watching it happen can make you withdraw from the very people who have good fortune to share."
    close: "So let your generosity keep you in their company. Congratulate one person who has done well lately, and ask how it really came about."
  means:
    with: clarity
    why: "Some of your bad luck comes of having so little time or money to spare."
    for: "You can see plainly which troubles were pure chance and which are liable to happen again. The second kind can be planned for."
    against: "With no margin, a late bus or a broken appliance becomes a crisis. With more to fall back on, you would forget it by teatime."
    close: "Use your judgement to find where a little margin would help most. Add some this week: an earlier start, a spare key, a reminder."
