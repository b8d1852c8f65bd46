# Whether a relationship is really over. Yes means that it has not ended for good. Who ended it, and when, are not known.
"yes": "This does not look like the end for the two of you."
almost: "It is probably not over for good, but it cannot continue unchanged."
not-yet: "Things have stopped between you for now, and the rest is still undecided."
"no": "As things stand, the cards read this as a real ending."
dated: "You should know where the two of you stand {{ time }}."
early: "A first hint of where you two stand may come {{ time }}."
undated: "No date shows yet for knowing whether this ending is final."
out:
  warmth:
    with: haste
    why: "There is too much feeling left between you for this to be finished."
    for: "You still care about {{ they.its }} happiness, even through the hurt. Real endings tend to be a good deal more indifferent than this."
    against: "The heat in which things were decided is cooling, and some of what sounded final is beginning to sound merely upset."
    close: "So let it cool a little further, and see how much of the caring is left on both sides. Give it three quiet days, and then ask yourself what you want."
  clarity:
    with: silence
    why: "The two of you have not yet had your last conversation."
    for: "You know now what you would say, and it is simpler and more honest than anything that you managed at the time."
    against: "The silence that followed the break is softening. It feels less like a locked door, and more like two people unsure how to begin."
    close: "A simple, honest sentence is all that a beginning would need, if you both want one. Write yours down, and keep it until there is a willing listener."
  steadiness:
    with: strain
    why: "What ran out between you looks more like energy than love."
    for: "You are steady, and you have not let one terrible stretch rewrite everything that came before it. That keeps a way open without your having to push."
    against: "The tiredness that made everything seem impossible is lifting. With some rest, each of you can begin to tell the large problems from the small ones."
    close: "Hold steady while the rest does its work, and decide nothing yet. After a few good nights, list what was wrong and mark which things tiredness cannot explain."
failed:
  doubt:
    with: clarity
    why: "Not knowing whether it is over is hurting you as much as an answer could."
    for: "You can face a plain fact, and you remember well enough what was actually said between you."
    against: "Doubt keeps going back over the tone of voice. You lose the relationship every night and get it back every morning, which is exhausting."
    close: "So give yourself one plain fact to stand on. Write down what was last said about the two of you, and take it at its word for this week."
  haste:
    with: steadiness
    why: "Demanding a final answer now would get you the harshest one available."
    for: "You have the staying power to live through an unsettled day, and then another. You are doing it already."
    against: "When the suspense is unbearable, an ultimatum looks like relief. But words like “never” come easily to someone who is cornered, and they are hard to take back."
    close: "Use that staying power on today alone, and leave “for ever” out of it. Plan the hours between now and bedtime, with a meal and some fresh air in them."
  past:
    with: clarity
    why: "Whether this ending lasts depends on the trouble that led up to it."
    for: "You are truthful enough to admit that it did not come from nowhere, and to remember what you were unhappy about yourself."
    against: "The pain of parting can make the old problem look small. It is the same size as ever, and any new beginning would run into it within weeks."
    close: "Your truthful memory can tell you whether you want this relationship or only want the pain to stop. Write an account of one ordinary week near the end."
  others:
    with: support
    why: "A relationship needs two people to want it, and only one of the answers is yours."
    for: "You have people who will stand by you whichever way this falls, and who need no explanations first."
    against: "{{ they.nom | capitalize }} will reach {{ they.its }} own conclusion, and no amount of love on your side can reach it for {{ they.obj }}. Trying is lonely work."
    close: "So put down the part that is not yours, and let somebody help with the part that is. Tell one person today that you are having a hard time."
  strain:
    with: warmth
    why: "You are trying to judge whether it is over while you are worn out by it."
    for: "You have a tender heart, which is why this hurts so much. You would know exactly how to treat a friend in the same state."
    against: "Grief spoils sleep and appetite, and a tired mind deals only in “always” and “never”. At night, your whole future seems to have ended."
    close: "You would send that friend to bed before any verdict, so do likewise. Eat something, and believe nothing that you conclude after midnight."
  ideal:
    with: openness
    why: "Part of what you fear losing is the future that you had planned for two."
    for: "You are open to surprises, and some of your best days were never in any plan."
    against: "The imagined years are perfect because they have not happened. Set beside them, every other future looks like a punishment."
    close: "So look through those plans with an open mind, because some are still yours. Pick a place or a project that you wanted anyway, and find out a little about it."
