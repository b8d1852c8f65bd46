# What a boss or colleague thinks of the asker. Usually an open question; the kind of work and who is senior are not known.
"yes": "{{ person.nom | capitalize }} thinks well of you and of your work."
almost: "{{ person.nom | capitalize }} seems to rate you, though not to know all that you do."
not-yet: "{{ person.nom | capitalize }} has not formed a settled opinion of you yet."
"no": "{{ person.nom | capitalize }} does not seem to see your full worth at present."
dated: "You should learn what {{ person.nom }} thinks of your work {{ time }}."
early: "{{ person.nom | capitalize }} may drop a hint about your work {{ time }}."
undated: "No date shows yet for hearing {{ person.its }} opinion of you."
out:
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} sees you as someone who can be counted on."
    for: "You have been consistent, on dull tasks as well as interesting ones. At work that is remembered longer than any single brilliant day."
    against: "Your suspicion that you are about to be found wanting is fading, since one ordinary week after another has failed to bear it out."
    close: "So let that record do the reassuring. The next time you are asked for a word, go in assuming that it is about the work."
  clarity:
    with: silence
    why: "What {{ person.nom }} values in you is that you give a straight answer."
    for: "You say clearly what is done, what is not and what you do not know. That saves {{ they.obj }} time, and it has earned you trust."
    against: "The habit of leaving good opinions unspoken is loosening, and {{ they.nom }} may be readier than usual to say what works."
    close: "A straight question from you should now get a straight answer back. Ask for ten minutes, and find out which part of your work is most useful."
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} finds the working day easier when you are part of it."
    for: "You are considerate in practical ways, and you stay civil when things go wrong. {{ they.nom | capitalize }} will have noticed that on the worst days especially."
    against: "The pressure that made {{ they.obj }} seem distant is letting up, and there should be more room for a human exchange."
    close: "So use the lull to be as friendly as you naturally are. Ask how {{ they.its }} week is going, and stay for the answer."
failed:
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to be someone who mentions work only when it goes wrong."
    for: "You have a clear idea of what a good job looks like, and you know when you have done one."
    against: "When nothing is said, a sound week and a poor one feel exactly alike. You end up working harder and harder for a comment that never comes."
    close: "So put your own judgement into a question that {{ they.nom }} can easily answer. Choose one finished task, and ask what to keep and what to change."
  strain:
    with: steadiness
    why: "{{ person.nom | capitalize }} is probably thinking much more about the workload than about you."
    for: "You are dependable. You do what you said you would, which makes you one of the things that {{ they.nom }} need not worry about."
    against: "People under pressure give short answers and forget their thanks. If you take each one as a review of your performance, you will go home worn out."
    close: "Being reliable often means being overlooked on a busy day. Save anything that needs {{ they.its }} real attention for the quietest part of the week."
  doubt:
    with: clarity
    why: "You are building {{ person.its }} opinion of you out of very small clues."
    for: "You are good with facts, and there are some to hand: what {{ they.nom }} asked you to do, and whether {{ they.nom }} asked again."
    against: "A brisk reply or a missed greeting can keep you guessing all afternoon. Then you start checking easy work three times, and look less sure than you are."
    close: "So go by the facts, and leave the tone of voice alone. List what you have been trusted with lately, and read it before you next speak."
  others:
    with: support
    why: "Much of what {{ person.nom }} knows about your work arrives through other people."
    for: "You have allies among those who see your work at close quarters, and whose day goes better when you are there."
    against: "Louder people get more of {{ they.its }} attention, and a shared job tends to be remembered under the name of whoever reported it. Your part can simply go missing."
    close: "Those who have seen your part are the best people to describe it. When one of them next thanks you, ask if they would mind passing it on."
  past:
    with: openness
    why: "{{ person.nom | capitalize }} is going by an early impression of you that needs updating."
    for: "You are willing to learn, and you do parts of this job better now than when {{ they.nom }} first saw you try."
    against: "First impressions get filed and seldom reread. It is also easy to slip into your old manner around {{ they.obj }}, which keeps the outdated version alive."
    close: "So give {{ they.obj }} a look at something that you have learnt since. Offer to take one small task that would not have come to you at the start."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} may think perfectly well of you without ever being enthusiastic."
    for: "You care about the work and the people whom you do it with, and that makes you pleasant to have around."
    against: "Because you care, you hope to be thought outstanding. Then “That is fine” sounds like a complaint, when from {{ they.obj }} it could be the top of the scale."
    close: "Let your care show without waiting for a glowing report. Notice what {{ they.its }} praise sounds like when others get it, and use that as your measure."
