# Whether the asker will get closure, an explanation or an apology, usually after a break-up. Contact may be impossible or unwise.
"yes": "You look likely to get the closure that you have been wanting."
almost: "Some closure is coming, though it may leave a question or two unanswered."
not-yet: "The words that would settle this are not ready to be said yet."
"no": "As things stand, your peace is unlikely to come from {{ person.obj }}."
dated: "This may begin to feel finished {{ time }}."
early: "A first piece of the answer may reach you {{ time }}."
undated: "The cards give no date for the explanation that you are waiting for."
out:
  clarity:
    with: doubt
    why: "Closure is coming because the pieces are finally starting to fit."
    for: "You have thought about this honestly, and you will know a true explanation when you hear one."
    against: "The confusion is clearing. Things that seemed to contradict each other are turning out to be parts of the same story, and you ask “why” less often."
    close: "So there is probably only one piece that your honest thinking has not supplied. Write that question down, so that you are ready if a chance to ask it comes."
  warmth:
    with: silence
    why: "What makes an honest word possible is that you are not out for revenge."
    for: "You have kept your kindness through all this. You want to understand more than you want to win, and that makes you someone to whom the truth can be told."
    against: "The awkwardness that has kept {{ they.obj }} from speaking is wearing off, and what was unsayable is becoming merely difficult."
    close: "If the difficult thing does get said, your kindness need stretch no further than hearing it. Have a reply ready that promises nothing, such as “I am glad to know.”"
  steadiness:
    with: past
    why: "This is drawing to a close because you have patiently lived through it."
    for: "You have stayed the course on days when nothing was explained and nobody was sorry. Anything that {{ they.nom }} may say now will find you on your feet."
    against: "The old hurt is quietening. You can pass a reminder of it and be thinking about something else a few minutes later."
    close: "An ending that took so much patience deserves to be marked. Put one of those reminders away in a box, and do something pleasant with the rest of the day."
failed:
  silence:
    with: clarity
    why: "The explanation that you want is one that {{ person.nom }} may not know how to give."
    for: "You understand more of what happened than you think. You saw how {{ they.nom }} behaved, and that is most of the story."
    against: "Silence leaves the last page blank, and you keep returning to it. Meanwhile the part that you do know goes untrusted, as though it needed {{ they.its }} signature."
    close: "So finish the story from what you saw for yourself. Write it on one side of paper, and put the date at the bottom."
  ideal:
    with: openness
    why: "No real apology could match the one that you have composed in your head."
    for: "You are open to help from unexpected quarters. A line in a book can change how you see things."
    against: "In the imagined conversation, {{ they.nom }} will name every hurt in the right order. A real one would be clumsy and partly about {{ they.obj }}, and could leave you wanting another."
    close: "Stay open to relief that comes from somebody else entirely. Write down the sentence that you most want to hear, and ask whether it is true even unsaid."
  haste:
    with: steadiness
    why: "An apology that had to be dragged out of {{ person.obj }} would settle nothing."
    for: "You have patience. You have lived without an answer so far, and kept your dignity while doing it."
    against: "On a bad night you want to send the whole list of questions and have done. A curt reply, or none, would give you one more thing to need closure about."
    close: "So keep the dignity that your patience has earned. Put the list in an envelope for a fortnight, then see how many of the questions still matter."
  others:
    with: support
    why: "As long as closure depends on {{ person.obj }}, somebody else decides when you feel better."
    for: "You have people who believe you, and who can say “That should not have happened” without needing to be persuaded."
    against: "Whether {{ they.nom }} will ever explain is a matter of {{ they.its }} own courage and convenience. You could deserve an answer completely and still be kept waiting for it."
    close: "The people who believe you can give you a hearing without the wait. Tell one of them the story from start to finish, and ask them only to listen."
  past:
    with: warmth
    why: "You are asking for reasons, but what needs attention is the hurt itself."
    for: "You know how to comfort someone. When a friend is in pain, you put the kettle on before asking questions."
    against: "Going back over the ending feels like progress, yet each visit makes it sore again. Even the true reason, if you had it, would still hurt."
    close: "So offer yourself the comfort first, and let the reasons come when they can. The next time you start going over it, stop and do one thing that soothes you."
  delay:
    with: steadiness
    why: "{{ person.nom | capitalize }} may take far longer to understand what happened than you can afford to wait."
    for: "You are good at carrying on. Your days have kept their shape with this question unanswered."
    against: "Apologies often come years late, when they are hardly needed. The cost lies in whatever you postpone until then, telling yourself that you must have this settled first."
    close: "Since you can carry on without the answer, let it catch you up. Name one thing that you have been saving for afterwards, and make a small start on it."
