# Whether a particular person is thinking of the asker. They may be near or far, in touch or not.
quick: true
"yes": "You seem to be on {{ person.its }} mind more than you know."
almost: "{{ person.nom | capitalize }} probably thinks of you, though in passing moments."
not-yet: "You may cross {{ person.its }} mind, though less often than you would like."
"no": "Just now, the cards see {{ person.its }} thoughts taken up with other things."
dated: "{{ person.its | capitalize }} thoughts may turn to you {{ time }}."
undated: "The cards cannot tell when {{ person.its }} thoughts will turn your way."
details:
  with-other:
    signs: ["when he|she is with her|him, compare~, new girlfriend|boyfriend|wife|husband"]
    note: "Somebody new does not wipe out a memory, though a passing thought is a long way from a choice."
  post:
    signs: ["posted, subtweet*, lyric~, caption, repost*, his|her story|status"]
    "yes": "That post may well have had you in mind."
    almost: "You may have been somewhere in that post, among other things."
    not-yet: "One post is too little to show that you were meant."
    "no": "The cards would not read that post as a message to you."
    note: "A vague post is made so that it can be denied, and several people are probably asking what you are."
  watching:
    signs: ["stalk* my, watch*|view* my, my story|stories|tiktok|insta|profile"]
    note: "Looking someone up takes a second and leaves little trace, so it is a poor measure of anybody's feelings."
  talks:
    signs: ["talk~ about me, mention~ me"]
    "yes": "Your name seems to come up with {{ person.obj }} more than you know."
    almost: "{{ person.nom | capitalize }} probably mentions you, though only in passing."
    not-yet: "{{ person.nom | capitalize }} seems to be keeping any thoughts of you private for now."
    "no": "Just now, the cards hear {{ person.obj }} talking of other things."
    note: "Some people tell their friends everything, and others go quiet about exactly what matters."
  that-night:
    names:
      that night: "that night"
      that kiss: "that|our|the kiss"
    "yes": "{{ person.nom | capitalize }} seems to think about {{ it }} more than you know."
    almost: "{{ person.nom | capitalize }} probably thinks of {{ it }}, in passing moments."
    not-yet: "{{ person.nom | capitalize }} may not have worked out what to think of {{ it }} yet."
    "no": "Just now, the cards see {{ person.its }} thoughts on other things than {{ it }}."
    note: "Two people never keep quite the same memory, and yours is real whatever became of the other."
  dream:
    signs: ["i ... dream*, dream about him|her"]
    note: "A dream shows who is on your own mind, which is worth knowing even though it carries no messages."
  song:
    signs: ["song"]
    note: "Music keeps hold of people better than almost anything, and it never asks permission first."
  keepsake:
    signs: ["hoodie, jumper, sweater, necklace, bracelet, gift"]
    note: "Something of yours does jog the memory, usually at odd moments and without any announcement."
  reminders:
    signs: ["every time i, whenever i, i see his|her name, when it rains"]
    note: "Everyone has their own odd reminders, and the other person's may be things that you would never guess."
  away:
    signs: ["travel~, offshore, abroad, away, deployed, on holiday|vacation|tour"]
    note: "People who are away tend to think of others in the gaps, which are seldom the moments when they can write."
  long-ago:
    signs: ["first wife|husband|love, years, remember me, fling, childhood"]
    note: "People from an earlier chapter are seldom forgotten, and come to mind at the most unlikely times."
  as-much:
    signs: ["as much as, me too, can not stop thinking, out of? my head"]
    note: "Thinking hard about someone makes it feel as if it must be mutual, though two minds seldom keep the same hours."
  night:
    signs: ["tonight, lying|lie|lies awake, at night, <number> am"]
    note: "This question is always loudest at night, when there is nothing else to drown it out."
  ex:
    signs: ["ex, broke up, break up, breakup, split"]
    note: "Nobody stops thinking of a former love all at once, though remembering is different from wanting to return."
  now:
    signs: ["right now, this minute|second|moment"]
    note: "Nobody can vouch for one particular minute, and it may be the one in which lunch is being decided."
  partner:
    signs: ["my boyfriend|girlfriend|husband|wife|partner"]
    note: "In a couple, being thought of mostly looks like small things saved up to tell you later."
out:
  warmth:
    with: silence
    why: "What brings you to {{ person.its }} mind is the memory of feeling good in your company."
    for: "Your warmth stays with people. Even a small kindness that you have forgotten is likely to be remembered by {{ they.obj }}."
    against: "Any shyness about saying so is easing, and it would take little now for {{ they.obj }} to mention it."
    close: "Those fond thoughts may yet be put into words. If they are, answer with your usual warmth, and mention something that you remember too."
  openness:
    with: doubt
    why: "Small, unexpected things remind {{ person.obj }} of you."
    for: "You are interested in so many things that plenty of them have become linked with you. A joke or a tune can be enough."
    against: "The suspicion that all the thinking is on your side is lifting, and you need less proof than you did."
    close: "So there is no need to keep wondering, or to remind {{ they.obj }} yourself. Go and enjoy one of those interests today, and give it your whole attention."
  steadiness:
    with: strain
    why: "The thought of you is a comfort to {{ person.obj }} at the end of a long day."
    for: "You are a steady, calming person, and people like that come to mind whenever there is a quiet moment."
    against: "The worries that have kept {{ they.obj }} busy are letting up, which leaves more time for pleasant thoughts."
    close: "As {{ they.its }} life calms down, you need do nothing special to be remembered. Have a quiet evening yourself, with the phone out of reach."
failed:
  silence:
    with: support
    why: "Any thought that {{ person.nom }} has of you is going unspoken, so it never reaches you."
    for: "You have people who think of you and tell you so, without your having to wonder."
    against: "When nothing is said, a fond thought looks exactly like no thought at all. You could watch the phone all evening and be none the wiser."
    close: "So give the evening to someone who does let you know. Think who last got in touch just to see how you were, and return the favour today."
  strain:
    with: warmth
    why: "Everyday worries seem to be taking up most of {{ person.its }} attention."
    for: "You are warm-hearted enough to hope that {{ they.nom }} had a good day, even if you played no part in it."
    against: "A tired, busy mind deals with urgent things first and leaves the pleasant ones for later. From where you are, that can feel like being forgotten."
    close: "So think kindly of {{ they.obj }}, and try not to take a busy spell personally. Wish {{ they.obj }} well, then get on with something of your own."
  doubt:
    with: clarity
    why: "You are trying to read {{ person.its }} mind from very small clues."
    for: "You have a clear head, and you can tell something {{ they.nom }} did from something that merely happened."
    against: "When you are unsure, a song or a dream can feel like a message. It cheers you for a few minutes, and then you need another sign to confirm the first."
    close: "With your clear head, you can leave coincidences out of it. List only what {{ they.nom }} actually said or did lately, even if the list is short."
  ideal:
    with: openness
    why: "Nobody could think of you quite as constantly as you would like {{ person.obj }} to."
    for: "You have a curious mind with room for a great many things, and it is good company when you give it something new."
    against: "It is tempting to picture {{ they.obj }} thinking of you all day long. Real thoughts come and go between errands, and they can seem disappointing beside that daydream."
    close: "Your curiosity needs something to enjoy besides the daydream. Start a book or a series tonight that has nothing to do with {{ they.obj }}."
  haste:
    with: steadiness
    why: "The wish to be thought of can turn into an urge to remind {{ person.obj }} that you exist."
    for: "You have staying power, and can carry a feeling all day without acting on it."
    against: "In an impatient moment, you might send something purely to be noticed. It would get a second of {{ they.its }} attention and cost you an hour of waiting for a reply."
    close: "You have the patience to let that moment pass. When the urge comes, finish whatever you are doing first, and see whether you still want to write."
  past:
    with: openness
    why: "Any thoughts that {{ person.nom }} has of you may be more memory than plan."
    for: "You are open to new things, and there is more to your life than the part that {{ they.nom }} saw."
    against: "It is easy to keep going over old moments, wondering whether {{ they.nom }} might remember them too. That makes you wistful without bringing {{ they.obj }} any nearer."
    close: "So give something new the time that you would spend looking back. Try one thing this week that you have never done before, however small."
