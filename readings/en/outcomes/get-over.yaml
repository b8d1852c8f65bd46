# Whether and how the asker will get over an ex and stop thinking or dreaming of them. It may have been days or years.
"yes": "You will get over this, and more thoroughly than you can now imagine."
almost: "You are getting over this, though there will be a few bad days yet."
not-yet: "Your heart needs longer with this one, and that is no failing."
"no": "These feelings will not fade on command, but they can come to hurt less."
dated: "This should begin to weigh less {{ time }}."
early: "A first lighter day may come {{ time }}."
undated: "The cards set no deadline for getting over someone who mattered."
open:
  how:
    out: "You are already doing more to get over this than you realise."
    failed: "There is no quick way to stop caring, but there are ways to make it hurt less."
  why:
    out: "You still feel it because it mattered, and it is already loosening."
    failed: "You still feel it because it mattered, and feelings are slower than decisions."
details:
  harm:
    signs: ["abus*, toxic, narcissist*, trauma bond*, treated me badly|like, hit me, controlling"]
    note: "Missing someone who treated you badly is very common, and does not mean that you belong with them."
  never-dated:
    signs: ["never dated|together|official, never even, not even together|dating|official, situationship, crush, unrequited, never mine"]
    note: "A hope can be mourned as hard as a relationship, and with less sympathy, so do not grudge yourself the sadness."
  betrayed:
    signs: ["cheat*, affair, betray*, left me for, lied"]
    note: "After a betrayal you have two things to get over, the person and the story that you thought you were in."
  must-see:
    signs: ["have to see, at work, work together|with, same class|office|friend*|school|course, every day & see, coparent*, co parent*, every other, live together|with"]
    note: "It is slower when you still have to meet, so keeping things brief and polite is achievement enough."
  checking:
    signs: ["check~, stalk*, insta*, spotify, green dot, online, his|her profile|stories|story|socials|page"]
    note: "Each look promises relief and starts the ache again, so muting the account is a kindness to yourself and no drama."
  rereading:
    signs: ["old chats|messages|texts|photos|pics|letters, our chats|messages|texts|photos, reread*, voice notes, voicemail~"]
    note: "You need not delete anything, but old messages and pictures hurt less when they take some trouble to reach."
  unsent:
    signs: ["not sending, unsent, notes app, writing him|her, want to text|call|tell, tell him|her things"]
    note: "Having things to tell someone outlasts nearly everything else, and writing them down unsent is a sound way through it."
  anger:
    signs: ["angry, anger, furious, rage, hate, bitter, resent*, arguments"]
    note: "Anger is often the part of you that knows you deserved better, and it quietens once it has been heard."
  comparing:
    signs: ["compar*, measure~ up, nobody else, no one else"]
    note: "New people are up against someone you knew by heart, so it is no wonder that they seem faint at first."
  habits:
    signs: ["two mugs|cups|plates, side of the bed, cook~ for two, reach~ for, empty bed|house|flat"]
    note: "The hands are the last to hear the news, and go on doing things for two long after you know better."
  sighting:
    signs: ["saw|see|seeing him|her, ran|bumped|run|bump into, walked into, his|her car|name"]
    note: "The jolt of being caught unawares is only a reflex, and a poor measure of how far you have come."
    unless: ["saw him|her and felt nothing"]
  reminders:
    signs: ["song~, walked past, our old|place|spot, remind*, smell, anniversary"]
    note: "Being ambushed by a song or a place does not put you back at the start, however much it feels so."
  dreams:
    signs: ["dream*"]
    note: "Dreams are the mind sorting through old things, and are no sign that you ought to do anything."
  new-partner:
    signs: ["his|her new, someone new, moved on, is engaged|married"]
    note: "Another person's head start is painful to see, but it sets no pace that you have to match."
  i-left:
    signs: ["left him|her, i ended|dumped|left, i broke up|it, my decision|choice"]
    note: "You can be the one who left and still grieve, and the tears are no proof that you chose wrongly."
  first:
    signs: ["first love|heartbreak|everything|boyfriend|girlfriend|breakup|relationship"]
    note: "The first is so hard because you have no memory yet of having recovered from one."
  marriage:
    signs: ["divorce~, marriage, husband, wife, years together, whole life"]
    note: "You have lost a whole way of living as well as a person, and that is rebuilt a piece at a time."
  long:
    signs: ["years, months, a year, by now, still"]
    note: "There is no date by which you should have finished, and an occasional pang can outlast the real recovery by years."
  crying:
    signs: ["cry*, cried, tears, can not eat|sleep, sick, hurt~, ache"]
    note: "Heartbreak is felt in the body too, and if it keeps you from eating or sleeping, a doctor will take that seriously."
out:
  steadiness:
    with: past
    why: "Ordinary days, one after another, are what will get you over {{ person.obj }}."
    for: "You have kept going with meals and errands and early mornings, and you have been mending without noticing it."
    against: "The memories are losing their edge. They still turn up, but they stay for less time and spoil less of the day."
    close: "So keep to your everyday routine, and the memories will go on softening. Next time you notice that a whole hour has passed without a thought of {{ they.obj }}, make a note of it."
  openness:
    with: ideal
    why: "Your way out of this heartbreak is through getting interested in something else."
    for: "Your curiosity is coming back, and the things that used to interest you are all still there to be picked up."
    against: "The belief that only {{ they.nom }} could make you happy is weakening. It fades a little more each time you catch yourself enjoying something."
    close: "So follow your curiosity, and find out what else makes you happy. Choose something that you like and {{ they.nom }} never did, and put it in the diary for this week."
  support:
    with: silence
    why: "You will get over {{ person.obj }} faster in company than you would alone."
    for: "You have people who know you as a whole person, quite apart from {{ they.obj }}. With them you sound like yourself."
    against: "What happened is becoming easier to talk about, and you can tell more of the story without getting upset."
    close: "The more you talk with those people, the less it will hurt. Accept the next invitation that you get, and allow yourself to leave early if you need to."
failed:
  past:
    with: openness
    why: "What keeps {{ person.obj }} in your thoughts is habit, and habits take time to change."
    for: "You still have some appetite for new things, and they have the advantage of not reminding you of {{ they.obj }}."
    against: "Old routines are full of memories. A song, a street or a time of day can bring {{ they.obj }} back before you know it."
    close: "So try something new just where the old routine hurts most. Find the hardest moment of your day, and change one thing about it tomorrow."
  haste:
    with: steadiness
    why: "Getting over {{ person.obj }} takes longer when you try to hurry it."
    for: "You keep going. You have got up on days when you did not feel like it, and that is how people recover."
    against: "When you are impatient, every dream or pang seems to put you back at the start. Then you are cross with yourself as well as sad."
    close: "So be patient with the bad days, since you have come through every one so far. Give each day a mark out of ten, and look back only after a month."
  ideal:
    with: clarity
    why: "Moving on is hard because you remember {{ person.obj }} at {{ they.its }} very best."
    for: "You are honest, and when you make yourself look, you can still recall the times when you felt lonely or unheard in {{ they.its }} company."
    against: "It is easy to replay only the happiest days. Nobody real could compete with that version of {{ they.obj }}, and neither can your present life."
    close: "So be honest about the bad days as well as the happy ones. Write down five things that you do not miss, and read them when the longing starts."
  silence:
    with: support
    why: "It all keeps going round in your head because so much of it is unspoken."
    for: "You have someone who would listen, and who is far less tired of the subject than you fear."
    against: "It is easier to say that you are fine than to say how you feel. Then everything that you have kept back comes out at night, when you are trying to sleep."
    close: "Once somebody has heard those thoughts, they can stop circling. Ask that listener for half an hour, and say the things that you rehearse alone."
  doubt:
    with: warmth
    why: "What holds you back is wondering whether it could have gone differently."
    for: "You are gentle with other people's mistakes, and you would never tell a heartbroken friend that it all came down to one wrong sentence."
    against: "Second-guessing keeps you going over the ending, thinking “if only”. Each time, it hurts as though it had just happened."
    close: "So answer the next “if only” in the gentle voice that you keep for friends. Write a few lines to yourself as you were then, doing your best with what you knew."
  strain:
    with: support
    why: "Heartbreak is tiring, and you need rest before you can do much moving on."
    for: "You have people who would like to help, and would be relieved to be given something practical to do."
    against: "You are carrying this on top of everything that an ordinary week demands. Thoughts of {{ they.obj }} get in most easily when you are hungry, tired and alone."
    close: "So let those people help, with food and company to begin with. Ask one to share a meal with you this week, and go to bed early afterwards."
