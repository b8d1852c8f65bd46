# Whether a friend will get in touch, or why a friend has gone quiet. There may have been no quarrel at all.
"yes": "{{ person.nom | capitalize }} looks likely to turn up in your messages again."
almost: "You will probably hear from {{ person.obj }}, with an apology for the gap."
not-yet: "{{ person.nom | capitalize }} seems likely to stay quiet a little longer."
"no": "The cards do not see {{ person.obj }} making the first move just now."
dated: "{{ person.nom | capitalize }} may get in touch {{ time }}."
early: "You may have some small sign of {{ person.obj }} {{ time }}."
undated: "No date shows yet for hearing from {{ person.obj }}."
out:
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} will want your company as soon as there is breath for it."
    for: "You are warm and restful to be with, the kind of friend in front of whom nobody has to be on form."
    against: "The busy or heavy spell that swallowed {{ they.obj }} is easing, and friends are the first thing that people miss when they look up."
    close: "So be as restful as ever when you do hear from {{ they.obj }}. Suggest something that takes no effort, such as a walk or a cup of tea."
  steadiness:
    with: delay
    why: "Your friendship with {{ person.obj }} is the kind that picks up again after a gap."
    for: "You have been constant, and have never made {{ they.obj }} earn your friendship afresh each week. That makes it easy to come back."
    against: "The putting off has nearly run its course. You have been on {{ they.its }} mind too often for it to go on much longer."
    close: "Your constancy has covered this gap, and a plan would shorten the next. When you do hear, fix a day to meet before the conversation ends."
  openness:
    with: silence
    why: "Sooner or later something will happen that {{ person.nom }} can tell only to you."
    for: "You are curious about your friends' lives, and you ask the second question. Few people are so satisfying to tell things to."
    against: "The quiet between you is about ready to break. It has been a lack of occasion more than any change of heart."
    close: "So meet {{ they.its }} news with your usual curiosity, and make no remark on the quiet. Keep a story of your own ready to trade."
failed:
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} seems to have little energy left for anybody just now, even good friends."
    for: "You are a kind friend, the sort who can give a little without needing it returned the same day."
    against: "When someone is stretched, even a welcome message becomes a thing to be answered. Yours may be waiting precisely because {{ they.nom }} would like to answer it properly."
    close: "So make your kindness the sort that adds nothing to the pile. If you write at all, say that you are thinking of {{ they.obj }} and that no reply is needed."
  doubt:
    with: clarity
    why: "A friend's silence has many possible causes, and you have fastened on the one about you."
    for: "You have a clear memory and a fair conscience. If something serious had passed between you, you would very likely know."
    against: "Doubt has you rereading your last message for the offence in it. By the tenth reading anything looks rude, and you are ready to apologise for nothing."
    close: "Trust your memory over the tenth reading. Think of the last time that you went quiet on somebody you liked, and what the reason really was."
  delay:
    with: openness
    why: "{{ person.nom | capitalize }} has probably left it just long enough to feel embarrassed."
    for: "You are relaxed about how a friendship runs, and can start again in the middle as though no time had passed."
    against: "A reply that is a day late needs one word of excuse, and a later one seems to need a paragraph. So it slides to next week again."
    close: "Your lightness can let {{ they.obj }} off the paragraph. When something funny reminds you of {{ they.obj }}, pass it on once, with no mention of the gap."
  others:
    with: support
    why: "{{ person.its | capitalize }} attention has been taken up by other people for the present."
    for: "You have other friendships to draw on, including one or two that would grow quickly with a little more of your time."
    against: "People go through seasons when one circle takes everything that they have. Watching from outside, you can feel dropped, and start keeping a tally of who wrote last."
    close: "So put the tally away, and give that attention to someone who has room for it. Ask one of those other friends to meet this week."
  haste:
    with: steadiness
    why: "This silence feels much longer to you than it does to {{ person.obj }}."
    for: "You are steady in friendship, and what you have built with {{ they.obj }} does not go off if it is left for a while."
    against: "Impatience suggests a row of question marks, or a dry “Still alive?” that is only half a joke. Either would turn a pause into an incident."
    close: "A friendship as steady as yours can stand a pause better than an incident. Choose a day next week to think about it again, and leave it alone until then."
  ideal:
    with: clarity
    why: "You are expecting {{ person.obj }} to keep in touch the way that you would."
    for: "You see your friends as they are, and you know what this one is good at, which may never have been messages."
    against: "It seems only right that a real friend would write first half the time. Holding {{ they.obj }} to that rule turns every quiet day into a mark against the friendship."
    close: "So judge {{ they.obj }} on what you know to be {{ they.its }} strengths. Recall how you felt after your last hour together, and decide whether that is worth the gaps."
