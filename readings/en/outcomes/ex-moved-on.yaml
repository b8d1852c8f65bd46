# Whether an ex has moved on, forgotten the asker or found someone. Yes means that the asker is not forgotten.
"yes": "{{ person.nom | capitalize }} has not forgotten you, however it may look."
almost: "{{ person.nom | capitalize }} is getting on with life, but still seems to look back."
not-yet: "{{ person.nom | capitalize }} is somewhere between holding on and moving on."
"no": "{{ person.nom | capitalize }} seems to be looking ahead now, though you still mattered."
dated: "You may learn where you stand with {{ person.obj }} {{ time }}."
early: "A small sign that {{ person.nom }} remembers you may come {{ time }}."
undated: "The cards cannot yet say when you will know where {{ person.nom }} stands."
out:
  warmth:
    with: silence
    why: "Someone who was loved as {{ person.nom }} was does not easily forget it."
    for: "Your affection got into the corners of {{ they.its }} life, into jokes and meals and turns of phrase. {{ they.nom | capitalize }} will keep coming across you in them."
    against: "The quiet between you is losing its power to frighten you. It is starting to feel like two people recovering, each in private."
    close: "So you are remembered in those small things, whether or not a word is said. Take back one that you have been avoiding, a dish or a song, and enjoy it."
  steadiness:
    with: others
    why: "You were part of {{ person.its }} everyday life, and that is the slowest thing to forget."
    for: "You were there steadily, on dull days as well as good ones. Nobody can acquire that kind of history with {{ they.obj }} in a hurry."
    against: "The fear of being replaced is easing. Whoever {{ they.nom }} may meet will have a different place, and cannot be given yours."
    close: "Since that history is safe, there is no need to stand guard over it. Go one whole weekend without looking or asking for news, and see how you feel on Monday."
  clarity:
    with: doubt
    why: "Your sense that the bond still means something to {{ person.obj }} is a sound one."
    for: "You judge people well, and you knew {{ they.obj }} closely. You could tell when {{ they.nom }} really cared about something and when {{ they.nom }} only pretended not to."
    against: "The second-guessing that made you wonder whether you had imagined the whole relationship is dying down, and your memory feels like your own again."
    close: "With that doubt settled, your good judgement is free for a more useful question. Ask yourself how far you have moved on, and how far you would like to."
failed:
  doubt:
    with: clarity
    why: "From where you stand, moving on and putting on a brave face look exactly alike."
    for: "You are honest enough to admit how little you actually know about {{ they.its }} life at present."
    against: "Uncertainty makes a whole story out of one photograph or an unfamiliar name. By bedtime you can be grieving over something that you have only supposed."
    close: "So hold yourself to what you know before you grieve over the rest. Divide a page into facts and guesses, and see how short the first column is."
  others:
    with: support
    why: "{{ person.its | capitalize }} life now includes people and plans that you have no say in."
    for: "You have people of your own, and a place among them that nobody is competing for. They are not comparing you with anyone."
    against: "Every scrap of news about {{ they.obj }} invites you to measure yourself against whoever might be in {{ they.its }} company. You always lose, because you have imagined them without faults."
    close: "Your own people can spare you that contest, if they know that it hurts. Ask them to pass on no news of {{ they.obj }} for a month."
  haste:
    with: steadiness
    why: "What hurts is the feeling that {{ person.nom }} is getting over this faster than you."
    for: "You are steady in your attachments, slow to make them and slow to undo them. That is why your love was worth having."
    against: "It is tempting to rush into looking happy, just to draw level. You would end up tired, and no less sad."
    close: "So recover at the speed that suits a steady heart, since nobody is timing you. Drop one thing that you were going to do mainly so that {{ they.nom }} would hear of it."
  past:
    with: openness
    why: "You know {{ person.obj }} only as {{ they.nom }} used to be, and life has gone on since."
    for: "You are open to change yourself. You have had thoughts and small adventures since the break-up, and none of them made you forget {{ they.obj }}."
    against: "The old habit of knowing all about {{ they.its }} day dies hard. Anything new in it feels like proof that you have been rubbed out."
    close: "Your own case shows that a person can do new things and still remember. Add another this week, even if it is only a different walk home."
  silence:
    with: warmth
    why: "Hearing little from {{ person.obj }} tells you almost nothing about being forgotten."
    for: "You still feel warmly about people whom you have not spoken to in years, and most of them have no idea of it."
    against: "After a break-up, the tender thoughts are the very ones that go unsaid. It is easy to hear that quiet as “you never mattered”, and to start believing it."
    close: "So remember how much fondness you keep quiet yourself before you judge {{ they.its }} silence. Then write to one of those old friends, who may be wondering the same about you."
  ideal:
    with: clarity
    why: "The hard part is wanting to be the one person {{ person.nom }} could never get over."
    for: "You know the truth of your time together, because you saw it for yourself, and nothing that happens afterwards can alter that."
    against: "There is a romantic idea that a great love leaves someone unable to enjoy anything again. By that standard, every good day of {{ they.its }} life would insult you."
    close: "Trust what you saw at the time, which needs nobody's misery to prove it. Write down one day when you were certain of being loved."
