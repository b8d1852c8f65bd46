# Why a romantic interest or partner has gone quiet, cold or distant. It may be hours or months; the cause is not known.
"yes": "The distance between you looks temporary."
almost: "{{ person.nom | capitalize }} is likely to warm up again, though not all at once."
not-yet: "{{ person.nom | capitalize }} looks set to stay distant for a while yet."
"no": "As things stand, the cards do not see {{ person.obj }} drawing closer again."
dated: "{{ person.nom | capitalize }} may break the silence {{ time }}."
early: "There may be a first sign of a thaw {{ time }}."
undated: "The cards show no date for the end of {{ person.its }} silence."
out:
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} seems to have gone quiet from tiredness, and not because of you."
    for: "Your kindness makes you someone {{ they.nom }} can come back to without having a speech prepared."
    against: "Whatever has been weighing on {{ they.obj }} is starting to lift, and there should soon be energy for more than getting through the day."
    close: "As {{ they.its }} energy returns, a kind word will make talking easy again. When you next speak, ask how things have been, and then say how the silence felt to you."
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} seems to have stepped back to think, and the thinking is nearly done."
    for: "You have kept steady through a confusing spell, which has given {{ they.obj }} room to think."
    against: "{{ they.its | capitalize }} uncertainty is settling, and it should soon be easier to tell where you stand."
    close: "So stay steady a little longer, and see what {{ they.nom }} will do. If things warm up, give it a week or two before you change any plans."
  clarity:
    with: silence
    why: "The reason for {{ person.its }} silence looks smaller than you have feared."
    for: "You are direct and fair, and you can ask what happened without making it an accusation."
    against: "The longer a silence lasts, the more awkward it is to break. That awkwardness is now wearing off."
    close: "So one fair question should be enough to clear the air. When the chance comes, ask what was going on, and say that a word of warning would help next time."
failed:
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} seems to have gone quiet because there is too much else to cope with."
    for: "You are caring enough to wonder whether {{ they.nom }} might be struggling, even while the distance hurts you."
    against: "When someone is overloaded, the conversations that matter are often the first to be put off. Knowing that does not make it any less lonely for you."
    close: "So be as caring towards yourself as you are towards {{ they.obj }}. One kind word is plenty to send, and then you can spend the evening looking after yourself."
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} seems unsure about things, and has gone quiet instead of saying so."
    for: "You are clear about your own part. You know that you were interested and that you meant it."
    against: "{{ they.its | capitalize }} uncertainty can make you doubt yourself. With no explanation, it is easy to search your own words for the cause and find fault with things that were fine."
    close: "You know your own mind, and {{ they.its }} doubts are for {{ they.obj }} to sort out. Write two lines on what you need, and read them when you start blaming yourself."
  silence:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to find going quiet easier than having a difficult conversation."
    for: "You are steady enough to hear an honest answer, whichever kind it is, without falling apart."
    against: "Saying nothing spares {{ they.obj }} some awkwardness, but it is hard on you. You have nothing to reply to, and no way of knowing where you stand."
    close: "You are steady enough to set a limit of your own. Decide how long you are willing to go without an explanation, and mark the day somewhere private."
  others:
    with: support
    why: "The likeliest reason for the distance is something else going on in {{ person.its }} life."
    for: "You have people of your own, who stay in touch and do not leave you guessing."
    against: "Other people, such as family or friends, can take up {{ they.its }} time without your hearing about it. With nothing to go on, it is easy to imagine the worst."
    close: "So talk it over with someone close instead of wondering alone. Tell them just what has happened, and let them keep you company."
  past:
    with: clarity
    why: "Going quiet looks like {{ person.its }} old way of coping when feelings get complicated."
    for: "You can see the difference between understanding why someone withdraws and being to blame for it."
    against: "An old habit like that was learnt long before you met. If you try to undo it by being careful enough, you may end up asking for less and less."
    close: "You can understand the habit without blaming yourself or settling for less. Write down how much contact you need to be happy, and take that seriously."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to need more time, and has pulled back instead of asking for it."
    for: "You have a steady core, and your dignity does not depend on how quickly anyone replies."
    against: "Impatience makes it tempting to demand a reason tonight. You deserve one, but a message sent in the heat of the moment is unlikely to get it."
    close: "So if you do ask, wait until you feel steady again. Sleep on any message, and keep only what still sounds like you in the morning."
