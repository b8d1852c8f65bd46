# Whether to message someone first. How well they know each other, and who wrote last, are not known.
doing: "sending the first message"
"yes": "The cards are in favour of your texting {{ person.obj }} first."
almost: "Text {{ person.obj }} first, once you know what you want to say."
not-yet: "Leave it a little longer before you text {{ person.obj }}."
"no": "As things stand, the cards advise against being the one to text."
advice: "Write two easy lines, and read them again in an hour."
out:
  warmth:
    with: doubt
    why: "A text from you would tell {{ person.obj }} something pleasant: that you were thinking of {{ they.obj }}."
    for: "Your friendliness comes through even on a small screen. You write because you like someone, and that is easy to answer."
    against: "The worry about looking too keen is wearing thin. You are beginning to suspect that nobody studies your messages as closely as you do."
    close: "So there is no need to cool the friendliness down before you show it. Write two lines, ask {{ they.obj }} one real question, and put the phone in your pocket."
  openness:
    with: ideal
    why: "Texting first is easy when all that you are starting is a chat."
    for: "You are curious about {{ they.obj }}, and curiosity never runs short of material. There is always something that you would like {{ they.its }} opinion on."
    against: "The idea that your opening line has to dazzle is losing its hold. An ordinary one has begun to look good enough."
    close: "An ordinary line with real curiosity behind it gives {{ they.obj }} more to answer than a dazzling one. Pick the thing that you most want to ask, and ask only that."
  steadiness:
    with: haste
    why: "You can afford to write first, because your day does not hang on the reply."
    for: "You are steady enough to send one message and leave it at one, which lets {{ they.obj }} answer in {{ they.its }} own time."
    against: "The need to hear back at once is settling down. An hour of quiet is starting to look like somebody being busy for an hour."
    close: "With the hurry gone, one calm message can do the whole job. Send it just before something that will occupy you, and look again when you have finished."
failed:
  haste:
    with: steadiness
    why: "The text that you would send this minute is more impatient than you are."
    for: "You had the patience to stop and ask before pressing send, so the urge is not in charge yet."
    against: "A message fired off to end the suspense only starts it again. Ten minutes without an answer, and you would want to send another to explain the first."
    close: "So use your patience before the message, where it can still improve the wording. Type it in your notes, and see whether you like it in two hours."
  doubt:
    with: clarity
    why: "You are trying to work out {{ person.its }} answer before you have written a word."
    for: "You have a clear head, and if this were a friend's chat you could soon say how things stood."
    against: "Because the chat is your own, every full stop seems to mean something. You can prove that {{ they.nom }} would love to hear from you, and then prove the opposite from the same line."
    close: "Lend yourself the clear head that the friend would get. Go over your last exchange as an outsider, and see whether both sound interested."
  ideal:
    with: openness
    why: "You are asking one short text to be funny, casual and unforgettable all at once."
    for: "You have a light touch when you are not trying, and you notice the odd little things that make easy conversation."
    against: "The search for the perfect opening goes through draft after draft, and each sounds less like you. By the sixth, even the word hello looks wrong."
    close: "Something that you really noticed will read better than anything that you polished. Put the drafts away, and watch today for one small thing that would amuse {{ they.obj }}."
  others:
    with: support
    why: "Other people's rules about who texts first have got between you and {{ person.obj }}."
    for: "You have someone on your side who cares more about your happiness than about who is winning."
    against: "Everybody has a theory: wait three days, never write twice, do not look keen. Obey them all and you are keeping a score that {{ they.nom }} may know nothing about."
    close: "So trade the whole crowd for the one person who knows you. Show that person what you would write without rules, and ask whether it sounds like you."
  silence:
    with: warmth
    why: "A bare hello would leave out the thing that you really want {{ person.obj }} to know."
    for: "Your wish to write comes from simple fondness. You like talking to {{ they.obj }}, and that is a respectable reason for a text."
    against: "The temptation is to hide the reason behind something offhand. Then {{ they.nom }} can only answer in kind, and you are left with two short messages and nothing said."
    close: "A little of that fondness is just what the offhand version lacks. Before you send anything, work out what made you think of {{ they.obj }} today."
  past:
    with: clarity
    why: "The memory of waiting for a reply is making this text harder than it is."
    for: "You are honest with yourself, and can tell when you want a chat and when you want reassurance."
    against: "Every time you were ever left unanswered comes back as you type. The old sting gets into the wording, and a greeting comes out as a test."
    close: "So ask yourself honestly whether this is a greeting or a test. Imagine no reply until tomorrow night, and if that would spoil your day, keep the draft for now."
