# Whether somebody will leave their partner for the asker. A yes means only that a decision comes; no reading cheers on a break-up or advises waiting.
slow: true
"yes": "{{ person.nom | capitalize }} looks to be nearing a decision, so you should learn where you stand."
almost: "{{ person.nom | capitalize }} may be close to deciding, though the cards cannot say which way."
not-yet: "{{ person.nom | capitalize }} shows no sign of making that choice soon."
"no": "As things stand, the cards do not see {{ person.obj }} leaving that relationship."
dated: "You may learn where you stand with {{ person.obj }} {{ time }}."
early: "A first sign of where you stand may come {{ time }}."
undated: "No date shows for {{ person.its }} decision, so do not plan around one."
out:
  clarity:
    with: doubt
    why: "An answer from {{ person.obj }} is nearer because you are less willing to live on perhaps."
    for: "You know what you want, which is a whole place in someone's life, honestly arrived at. That gives you a way to judge any answer."
    against: "The mixed signals are losing their power over you, and it is getting easier to tell a decision from a mood."
    close: "So hold whatever you hear against what you know you want. Work out now what you would do after a yes, after a no and after another “soon”."
  steadiness:
    with: delay
    why: "The situation with {{ person.obj }} cannot stay undecided for ever, and you are fit to hear the result."
    for: "You have kept your own life standing through a great deal of uncertainty, and it will still be there whichever way this goes."
    against: "The long postponement is wearing thin for everyone, and not choosing is ceasing to be the easy course."
    close: "Your own steady life is the best place from which to hear the answer. Keep up your usual plans, and rearrange nothing on the strength of a promise."
  support:
    with: silence
    why: "Things with {{ person.obj }} are moving towards plain speaking, which is fairer to everyone involved."
    for: "You have people who will stand by you whatever is decided, so you can afford to hear the truth."
    against: "The subject that was always stepped around is becoming harder to avoid, and vague words are giving way to definite ones."
    close: "So have one of your people close by when the plain words come. Tell a friend that you are expecting an answer, and ask whether you may ring them afterwards."
failed:
  delay:
    with: clarity
    why: "Putting off the choice is easier for {{ person.obj }} than it is for you."
    for: "You can be honest with yourself about time, and about how much of yours this has already taken."
    against: "With a decision this painful, there will always be a reason to wait. {{ they.its | capitalize }} life carries on in the meantime, while yours is kept on hold."
    close: "So be as honest about the time ahead as about the time gone. Decide privately how long you are willing to go without an answer, and write the date down."
  others:
    with: support
    why: "This decision belongs to {{ person.obj }} and concerns a relationship that you can only see from outside."
    for: "You have people who are free to love you openly, and who do so without any deliberation."
    against: "There is another person in this, with feelings and a history of their own. Nothing that you do or become can settle what happens between those two."
    close: "Since you have no vote there, spend more time where your place is sure. Make a weekend plan with a friend, and keep it whoever else may ring."
  doubt:
    with: clarity
    why: "Whatever {{ person.nom }} feels for you, it tells you little about any plan to leave."
    for: "You are clear-sighted enough to tell what a person has said from what they have done, even when it hurts."
    against: "One tender moment seems to promise everything, and then {{ they.its }} life continues exactly as before. You are left making a future out of remarks."
    close: "So turn that clear sight on actions alone. List what has actually changed since you first hoped for this, and make your plans from that list."
  ideal:
    with: openness
    why: "The life that you imagine with {{ person.obj }} has never had to face an ordinary day."
    for: "You are open to more than one kind of happiness, and your future has more possibilities in it than this one."
    against: "It is easy to picture everything coming right once the choice is made. That leaves out the grief and upheaval, and makes everything else look dull."
    close: "Your open mind deserves more than one picture to look at. Describe a good year that needs no decision from {{ they.obj }}, and start on one piece."
  silence:
    with: support
    why: "Hoping for someone who has a partner is lonely, because so little of it can be said."
    for: "You have someone who would listen without lecturing, and who cares chiefly about how you are."
    against: "You keep the hope from your friends and the hurt from {{ they.obj }}, for fear of what either would say. In that silence, you lose track of how much you go without."
    close: "So give that one listener the whole story. Tell them what you get from this and what you miss, and notice which part takes longer."
  haste:
    with: steadiness
    why: "Forcing {{ person.obj }} to choose would not get you a reliable answer."
    for: "You have the self-possession to act on what you have decided, even on a night when you feel desperate."
    against: "On such nights it is tempting to issue an ultimatum, or to bring everything into the open. People would be hurt, you among them, and a promise made in panic is easily withdrawn."
    close: "Your self-possession can keep the next move for a calmer day. Write down what you need for yourself, and read it again in a week."
