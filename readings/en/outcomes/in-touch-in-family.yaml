# Whether a relative, often a grown child, will ring or write, and why they are silent. There may or may not have been a quarrel.
"yes": "You look likely to hear from {{ person.obj }} before long."
almost: "{{ person.nom | capitalize }} will probably be in touch, though later than you would like."
not-yet: "{{ person.nom | capitalize }} may stay quiet for a while longer."
"no": "The cards see no call or letter coming from {{ person.obj }} just now."
dated: "You may hear from {{ person.obj }} {{ time }}."
early: "Some small piece of news of {{ person.obj }} may reach you {{ time }}."
undated: "The cards cannot name the day when {{ person.nom }} will be in touch."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [delay, silence]
      "yes": "You should hear from {{ person.obj }} before long, quite possibly about something very ordinary."
      lead: "The silence from {{ person.obj }} looks more like putting things off than like not caring."
      for: "{{ card.nom }}, which {{ deed }}, stands for the family tie. It can go a good while without attention and still hold, which is why relatives are so careless with it."
      against: "The hold-up was {{ card.nom }}, the call that keeps being saved for when there is time to talk properly. It {{ deed }}, so that moment may be getting closer."
      close: "You probably matter more to {{ person.obj }} than the silence suggests. Keep a piece of everyday news ready, and when you do hear, start with that. How long it has been can wait."
  failed:
    - helps: [warmth, openness]
      hinders: [silence, others]
      almost: "You will probably hear from {{ person.obj }}, though later and more briefly than you would like."
      not-yet: "It may be a while yet before {{ person.nom }} gets in touch."
      "no": "{{ person.nom | capital }} seems unlikely to get in touch unprompted just now."
      lead: "{{ person.nom | capital }} may be caught up in other things, and finding it harder to get in touch the longer it is left."
      for: "For you is {{ card.nom }}, which {{ deed }}. You would be glad to hear, and in a family that counts for a lot."
      against: "Against you is {{ card.nom }}, which {{ deed }}: a silence that has grown awkward. A late reply feels as if it needs an explanation, so it gets later still, and you are left guessing at the reason."
      close: "You cannot make {{ person.obj }} get in touch, but you can show that no excuse is needed. Unless you have been asked for space, send a photo or a line of news, with no question attached."
details:
  welfare:
    signs: ["is|are he|she|they|<name> ok|okay|alright|alrite|safe, is|are he|she|they all right, has something happened"]
    warning: "The cards cannot tell whether someone is all right, and you should not have to wait on them."
    note: "Most silences are a flat phone or a busy week. If this one is out of character, ring somebody who can knock on the door today."
  unanswered:
    signs: ["not answer~|answering|reply|replying|replied ... text~|message~, ignor* my text~|message~|call~, why & answer my text~|message~|call~"]
    unless: ["uni ... not answered"]
    note: "A message read at a bad moment is easily left for later, and then buried under the next twenty."
    counsel: "Try one short call in place of another message, and if the silence is out of character, ask someone nearby to check."
    avoid: [failed.past, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} is likely to answer you, probably as though no time had passed at all."
          lead: "{{ person.nom | capital }} has most likely seen your message at a bad moment and meant to reply properly later."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being sure of you. Family messages wait longest because they come from the one person who will still be there next week."
          against: "Against you was {{ card.nom }}, the pile on top. A message left for later is twenty down by evening, while you are still looking at it. But it {{ deed }}, and yours should come to the surface."
          close: "A slow reply is a poor measure of how much {{ person.nom }} cares. Give it a few days, then send a photograph or a bit of news that needs only a word in return."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} should reply in the end, though briefly and later than you would like."
          not-yet: "{{ person.nom | capital }} does not look like answering your message just yet."
          "no": "Do not count on {{ person.obj }} answering that message, though a fresh one may do better in time."
          lead: "{{ person.nom | capital }} may be busy or short of words, and the longer a reply is owed, the harder it gets."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You keep the line open, and that is usually noticed even by people who give no sign."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a reply that has become overdue. Now it needs an apology as well, so it gets put off again, and each “did you get my text?” adds to the debt."
          close: "You cannot make {{ person.obj }} answer, but you can make it easy. Leave a gap, then write something warm with no mention of the silence. If this is very unlike them, ask somebody nearby whether all is well."
  estranged:
    signs:
      - "estranged, no contact, fell out, falling out, row, argument, fight, since we declined|refused|said, since i dropped|told|said|came"
      - "cut me off, cut us off, not speaking, not on speaking terms, stopped speaking|talking to me, disowned, rift, feud, quarrel*, we argued, blocked me, not spoken in ... years, bust up"
    note: "After a rift, the first call is the hardest to make, and a long silence often has more awkwardness in it than anger."
    counsel: "If you would like to, write two lines that leave the disagreement out, and keep them a day before deciding whether to send them."
    avoid: [failed.strain, failed.ideal, failed.others, out.steadiness, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "You look likely to hear from {{ person.obj }}, though the first words may be few."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a tie that a rift does not cut. Family stay in each other's thoughts, and you are unlikely to be the only one who notices the dates."
          against: "Against you was {{ card.nom }}, the difficulty of going first. A long silence often has more awkwardness in it than anger. But it {{ deed }}, so the first step may be getting easier."
          close: "If {{ person.nom }} does get in touch, it will go best if the quarrel is not the first subject. Have “It's good to hear from you” ready, and let that be enough for one day."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "You may well hear from {{ person.obj }}, but probably later and more briefly than you hope."
          not-yet: "{{ person.nom | capital }} does not seem ready to be in touch yet."
          "no": "The cards see no word coming from {{ person.obj }} just now, which does not mean never."
          for: "{{ card.nom }}, which {{ deed }}, is your love, which has carried on with nowhere to go. A door that is known to be open matters, even unused."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a hurt that the two of you may remember quite differently. It mends at the pace of the slower person, and more messages cannot hurry it."
          close: "You can keep a welcome ready for {{ person.obj }} without living beside the phone. Let one kind message be enough, and arrange some company for the days that you know will be hardest."
  only-money:
    signs: ["want* money|something, need* money|something, ask* for money"]
    "yes": "A call just for the pleasure of it looks likely from {{ person.obj }}."
    almost: "{{ person.nom | capitalize }} will probably ring for a chat, though later than you would like."
    not-yet: "The calls may stay practical for a while longer."
    "no": "The cards see no change in the calls from {{ person.obj }} just now."
    note: "It hurts to be rung only for favours, though for some people a request is the one way they know to begin."
    counsel: "Ring once when nothing is needed on either side, and ask about something that has no price attached."
    avoid: [failed.haste, failed.delay, failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} looks likely to get in touch just to talk, with no favour attached."
          lead: "{{ person.nom | capital }} may ring with requests because that is the easiest way to begin, and you are the one who can be relied on."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are good company as well as good in a fix, and {{ they.nom }} may yet remember it."
          against: "Against you was {{ card.nom }}, the habit of needing a reason to ring. But it {{ deed }}, and the habit can change. People forget that the dependable one in the family might like to be asked how they are."
          close: "You are worth ringing with no favour attached, and a plain chat may remind {{ person.obj }} of that. Ring with a bit of news, and if a request creeps in, you are free to say no."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may well ring just for a chat, but will probably need telling that you would like it."
          not-yet: "For a while yet, you are likely to hear from {{ person.obj }} mostly when something is needed."
          "no": "Do not count on {{ person.obj }} noticing, unprompted, that every call comes with a request."
          lead: "{{ person.nom | capital }} has probably come to take your help for granted, without seeing how the calls feel to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like {{ person.its }} company, and that is a loving thing to want. It is no wonder you are tired of waiting for the “anyway, I was wondering”."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a life so full of its own concerns that yours get overlooked. From that end, it may even feel like keeping in touch quite often."
          close: "You are allowed to want more from {{ person.obj }} than being useful. At a time when no favour is pending, say, “I'd love a call that's just a chat.” Whether you help next time is a separate decision."
  occasion:
    names:
      your birthday: "my birthday, happy birthday"
      "Mother's Day": "mothers day, mother is day"
      Mothering Sunday: "mothering sunday"
      "Father's Day": "fathers day, father is day"
      Christmas Day: "at|on|for|this christmas"
      Thanksgiving: "on|for|at thanksgiving"
      Easter Sunday: "on|for|at easter"
      "New Year’s Day": "on|for|at new year*"
      Eid: "on|for|at eid"
      Diwali: "on|for|at diwali"
      your anniversary: "on|for our|my anniversary"
      your wedding day: "on my wedding"
      your graduation day: "on|for my graduation"
      Sunday: "on|this sunday"
    "yes": "You look likely to hear from {{ person.obj }} on {{ it }}."
    almost: "{{ person.nom | capitalize }} will probably remember {{ it }}, though perhaps late."
    not-yet: "The call may not come until after {{ it }}."
    "no": "The cards would not have you wait by the phone on {{ it }}."
    note: "A date like that makes a quiet phone much louder, so plan something of your own for the day as well."
    counsel: "Let {{ they.obj }} know when you will be free on {{ it }}, and spend the rest of the day in good company."
    avoid: [failed.haste, failed.past, failed.delay, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "You look likely to hear from {{ person.obj }} on {{ it }}, though perhaps not first thing."
          lead: "You should be in {{ person.its }} thoughts on {{ it }}, and word is likely to follow."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pull of the date. Family can let any number of ordinary days slide, but an occasion gives them both a reminder and an opening line."
          against: "Against you was {{ card.nom }}, the hours before the phone goes. But it {{ deed }}. People put off a call that matters until they can do it properly, which is how it gets to be teatime."
          close: "A greeting counts just as much for coming late in the day. Plan something you enjoy for {{ it }}, take the phone with you, and have a bit of news ready to tell."
      failed:
        - helps: [support, warmth]
          hinders: [silence, ideal]
          almost: "You may well hear from {{ person.obj }} on {{ it }}, though late or more briefly than you would like."
          not-yet: "Word from {{ person.obj }} may come after {{ it }}, and not on the day itself."
          "no": "Do not spend {{ it }} waiting by the phone to hear from {{ person.obj }}."
          lead: "Whether you hear from {{ person.obj }} on {{ it }} is uncertain, and is no measure of what you deserve."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the affection that you keep ready, and for the other people who would be glad of your company."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the weight that a date puts on a phone. A silence you could shrug off on any other day starts to feel like a statement, even when it is only muddle."
          close: "You can hope for a call without giving it the whole day. Arrange now to see or speak to somebody on {{ it }}, so that there is something good in it whoever rings."
  student:
    signs: ["uni, university, college, gap year, travelling, backpacking"]
    note: "Young people who are away tend to go quiet when life is full, and have no idea how long it feels at home."
    counsel: "Send a photograph from home and ask only for a thumbs-up, and if you are really worried, ask someone nearby to look in."
    avoid: [failed.past]
  abroad:
    signs: ["abroad, overseas, australia, perth, sydney, canada, america, boston, zealand, dubai"]
    note: "Across time zones, the moment when somebody thinks of ringing is very often the middle of your night."
    counsel: "Work out an hour that is civilised at both ends, and suggest it for a short call on Sunday."
    avoid: [failed.past, failed.haste]
  thank-you:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, silence]
          "yes": "A thank-you looks likely to come{% if known %} from {{ person.obj }}{% endif %}, late but sincerely meant."
          lead: "Your present probably pleased {% if known %}{{ person.obj }}{% else %}them{% endif %} very much, and the thank-you is just being put off."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a gift that was welcome. You may well have been thanked warmly and aloud, in a room that you were not in."
          against: "{{ card.nom }} is the good intention of writing or ringing properly, which can keep for weeks. It {{ deed }}, so a conscience seems to be stirring."
          close: "You will enjoy the thanks more if they come without a scolding. Should you want to help them along, send {% if known %}{{ person.obj }}{% else %}them{% endif %} a cheerful line asking whether your present arrived safely."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          almost: "You will probably get your thank-you{% if known %} from {{ person.obj }}{% endif %}, but it may take a nudge and come by text."
          not-yet: "You may wait a while longer for a word of thanks{% if known %} from {{ person.obj }}{% endif %}."
          "no": "A thank-you{% if known %} from {{ person.obj }}{% endif %} may not come, though your present was probably appreciated."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may have been delighted with your present, and never thought how the silence feels to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You gave with love, and it is not old-fashioned to want to hear that it was received."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a busy life in which the moment for thanking slipped by. After a fortnight it becomes embarrassing, and embarrassed people go quiet. They seldom guess that what you really wanted was to hear their voice."
          close: "If it is a chat that you are missing, you need not wait for the thank-you to have one. Ring {% if known %}{{ person.obj }}{% else %}them{% endif %}, ask whether the present got there, and move straight on to their news."
out:
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} will soon want to talk to someone who has known {{ they.obj }} a long time."
    for: "Your affection is familiar and comforting. With you, {{ they.nom }} can start in the middle of a story and be understood."
    against: "The quiet spell is nearing its end, and it seems to have meant less than you feared."
    close: "So when the silence ends, just show that you are pleased. Think of one thing that you would love to hear about, and ask that first."
  steadiness:
    with: strain
    why: "{{ person.nom | capitalize }} counts on you, and is likely to turn to you as life calms down."
    for: "You have been steadily there, through talkative times and silent ones, and {{ they.nom }} will not have to wonder whether you would pick up."
    against: "Whatever has been taking all {{ they.its }} energy is letting up, and there is starting to be some left over for family."
    close: "{{ they.nom | capitalize }} will know where to find you, so there is no need to wait by the phone. Keep to your usual plans this week, and you will have more to tell."
  openness:
    with: delay
    why: "{{ person.nom | capitalize }} is likely to get in touch on impulse, over something small."
    for: "You take people as they come, and can enjoy five minutes about nothing much. That makes you easy to ring without a reason."
    against: "The putting off is nearly over. {{ they.nom | capitalize }} will soon tire of waiting for the free hour that a proper call seemed to need."
    close: "So welcome the five minutes as warmly as you would the hour. End the conversation while you are both enjoying it, and the next will come easier."
failed:
  strain:
    with: warmth
    why: "{{ person.its | capitalize }} silence seems to come from having too much on, more than from not caring."
    for: "Your love is something that {{ they.nom }} can count on, and family who can be counted on are often the last to be rung."
    against: "To someone who is tired, even a family call can seem like one more task. Meanwhile your worry grows, and can come out sounding like a reproach."
    close: "So let {{ they.obj }} have the love without the worry attached. If you write, send one cheerful line that needs no answer."
  delay:
    with: openness
    why: "{{ person.nom | capitalize }} probably means to be in touch, and keeps putting it off."
    for: "You are easy-going enough to pick up where you left off, without needing the gap to be accounted for."
    against: "The longer a call is left, the more apology it seems to need. So it is left for another day, and you go on waiting."
    close: "Your easy manner can show {{ they.obj }} that no apology is needed. When you do speak, begin with “How lovely to hear from you”, and do not mention the gap."
  ideal:
    with: openness
    why: "The two of you may have different ideas of how often a family should speak."
    for: "You can adapt, and you have already seen this relationship through more than one change in how you both live."
    against: "In your picture, people who care ring regularly and talk properly. By that rule every quiet week is a slight, while {{ they.nom }} may think that all is well."
    close: "If you can be flexible about how you keep in touch, you may hear more often. When you next speak, ask what {{ they.nom }} would find easiest."
  others:
    with: support
    why: "{{ person.its | capitalize }} time is being taken up by people and demands that you do not see."
    for: "You have people of your own, who like hearing your everyday news."
    against: "Other people's claims on {{ they.obj }} may be coming first for now. That is painful, and worse if your day is arranged around the phone."
    close: "So share your news with the people around you, instead of saving it all for {{ they.obj }}. Fix a regular chat with one of them for the day that feels longest."
  past:
    with: clarity
    why: "Old family habits may be making a simple call feel complicated to {{ person.obj }}."
    for: "You are honest enough to know how your conversations usually go, and which subjects are difficult."
    against: "Relatives can go over the same old ground for years. Expecting that, {{ they.nom }} may put off ringing, and you both miss the pleasant part."
    close: "Since you know the difficult subjects, you can steer round them. Think of two things that you both enjoy talking about, and have them ready."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} is likelier to ring when ringing does not feel like being summoned."
    for: "You are constant, and {{ they.nom }} will know where to find you. That knowledge does not wear out in a quiet spell."
    against: "When you are anxious, it is tempting to try again at once, and then ask why there was no reply. Each attempt makes answering more awkward for {{ they.obj }}."
    close: "So be patient, and trust {{ they.obj }} to know that you are there. Unless you have real cause for concern, let one message stand for a week."
