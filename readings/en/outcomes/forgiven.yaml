# Whether somebody will forgive the asker for a wrong. It may be small or grave, the person may be anyone, and an apology may or may not have been made.
"yes": "You look likely to be forgiven by {{ person.obj }}."
almost: "You will probably be forgiven, though {{ person.its }} trust will take longer."
not-yet: "{{ person.nom | capitalize }} is not ready to put this in the past just yet."
"no": "The cards do not show forgiveness from {{ person.obj }} just now."
dated: "{{ person.nom | capitalize }} may begin to soften towards you {{ time }}."
early: "A first sign of a thaw from {{ person.obj }} may come {{ time }}."
undated: "The cards can put no date on {{ person.its }} forgiveness."
open:
  how:
    out: "The way back to {{ person.its }} trust looks open, and it is a plain one."
    failed: "The way back to {{ person.its }} trust is slow, and cannot be hurried from your side."
  any:
    out: "What it takes is mostly time and honesty, and the outlook is good."
    failed: "What it takes is honesty and time, and perhaps more time than you would like."
details:
  afraid:
    signs: ["he|she hit|hits|slapped|choked|threatened|punishes me, scared|afraid|frightened of him|her, made him|her hit"]
    warning: "Whatever happened, your safety comes before being forgiven."
    note: "No mistake earns you being hurt or frightened. Someone you trust, or a domestic abuse helpline, can talk it through with you."
  care-home:
    signs: ["care|nursing home, moving|moved her|him|mum|dad|mom out, into a home"]
    note: "Some decisions hurt even when they are made out of love, and anger at the loss often lands on whoever is nearest."
  cheated:
    signs: ["cheat*, affair, unfaithful, slept with, kissed someone|another|his|her"]
    note: "After a betrayal, healing comes with bad days among the good, and the pace belongs to the one who was hurt."
  friends-ex:
    signs: ["mate~|friend~|sister~|brother~ is? ex|crush"]
    note: "With a friend's old love, the sorest part is often how they came to find out."
  snooped:
    signs: ["diary, journal, went|going|looked through his|her|their, read|reading his|her|their texts|messages|phone|emails, snoop*, checked his|her phone"]
    note: "What stings about being checked on is not having been asked, so leave whatever you found out of the apology."
  screenshot:
    signs: ["screenshot, wrong person|chat|group, behind her|his|their back, overheard"]
    note: "It will be tempting to apologise for the accident, but it is the words that need the apology."
  secret:
    signs: ["secret, telling her|his|their sister|brother|mum|mom|friend~, told everyone, blabbed"]
    note: "A confidence cannot be taken back, but you can be honest about exactly who knows."
  lied:
    signs: ["lied, lying, a lie"]
    note: "One untruth makes people wonder about the rest, so it is best if nothing is left to come out later."
  drunk:
    signs: ["drunk*, wasted, tipsy, hammered, had too much"]
    note: "The drink may explain it, but an apology goes further when the drink is left out."
  their-family:
    signs: ["said & about her|his|their mum|mom|mother|dad|father|sister|brother|kids|children|family|son|daughter|parents"]
    note: "People will take a remark about themselves sooner than one about their family, so this may need taking back in so many words."
  forgot:
    names:
      birthday: "forg* ... birthday"
      anniversary: "forg* ... anniversary"
    unless: ["forgiv*"]
    "yes": "The forgotten {{ it }} looks likely to be forgiven."
    almost: "The forgotten {{ it }} should be forgiven, though you may hear of it again."
    not-yet: "The forgotten {{ it }} is still a little too fresh."
    "no": "The forgotten {{ it }} may stay a sore point for some time."
    note: "A missed date hurts because it feels like not mattering, so thought will mend it better than expense."
  missed:
    signs: ["missing|missed her|his|their|the|my, ditch*, bailed, did not go|come|show|turn, stood her|him up, skipp*, cancel*"]
    note: "You cannot give the day back, but you can say that you know what it meant to have you there."
  words:
    signs: ["said something, what i said, in anger, heat of, shouted, yelled, snapped, called her|him a"]
    note: "Sharp words leave a person wondering whether you meant them, and that is the question to answer."
  left:
    signs: ["i left, for leaving, walked out, years ago"]
    note: "People often make their peace with such things privately, without the other person ever hearing of it."
  decision:
    signs: ["selling, sold, moving away, the divorce"]
    note: "You can be sorry for what a decision cost someone without pretending that it was an easy one to avoid."
  broke:
    signs: ["broke|lost|crashed|scratched|ruined her|his|their"]
    unless: ["broke her|his|their heart|trust, lost her|his|their trust"]
    note: "With a thing lost or damaged, an offer to make it good says sorry better than repeating the word."
out:
  clarity:
    with: doubt
    why: "What counts in your favour is that you are not making excuses."
    for: "You see plainly what you did, and can say so. That saves {{ they.obj }} from having to prove that it mattered."
    against: "The doubt about whether you are really sorry is fading, and you are starting to be believed."
    close: "So go on being just as honest. If the subject comes up, ask what would help to put it right, and listen to the whole answer."
  warmth:
    with: past
    why: "There is much more between you than this one mistake."
    for: "The kindness that you have shown {{ they.obj }} was real, and this has not cancelled it."
    against: "The hurt is slipping into the past, and it is getting easier for {{ they.obj }} to remember the good things too."
    close: "So go on being as kind as you were in better times. When a natural chance arises, do one considerate thing, and ask for nothing in return."
  steadiness:
    with: haste
    why: "Time is doing more good here than any speech could."
    for: "You have the patience to let a hurt heal, and to keep your self-respect in the meantime."
    against: "The heat of the first anger is dying down, and so is your own urge to get everything mended by tonight."
    close: "So let time do its work, with nothing more to prove. Give this week to your own friends and routines."
failed:
  haste:
    with: steadiness
    why: "You would like it to be over, but the hurt needs longer to heal."
    for: "You can behave well steadily, day after day, without being thanked. Nothing shows better that you are sorry."
    against: "Impatience makes it tempting to keep apologising and asking whether things are all right. That leaves {{ they.obj }} comforting you while still feeling hurt."
    close: "So show it by how you behave, and give {{ they.obj }} time. Make sure that you have said sorry once, properly, and ask for no answer this week."
  silence:
    with: clarity
    why: "What matters most is showing that you understand exactly what hurt."
    for: "You are honest enough to look at what you did without making it smaller, and that is the hard part of an apology."
    against: "Shame makes it tempting to leave the thing itself unsaid. If you are only “sorry about everything”, {{ they.nom }} cannot tell whether you understand."
    close: "So be honest, and say exactly what you are sorry for. Write down what you did and how it affected {{ they.obj }}, with no excuses, and offer it only if it is welcome."
  past:
    with: steadiness
    why: "The main obstacle is the fear that it could happen again."
    for: "You can keep to a change once you have decided on it, including on the days when nobody is looking."
    against: "The memory of what happened could keep {{ they.obj }} wary for a while, whatever you promise."
    close: "Steady days will say more than promises, and only your own part is yours to change. Ask someone fair what that part is, and start there."
  ideal:
    with: openness
    why: "Forgiveness, if it comes, may be slower and quieter than you hope."
    for: "You are open to starting again on new terms, provided that they are fair to you both."
    against: "It is natural to want everything wiped away and just as it was. Beside that, a polite word or a cautious chat can feel like another refusal."
    close: "So be open to a small beginning, and count it as progress. If contact is offered, take only as much as feels right to you."
  strain:
    with: support
    why: "Guilt can weigh so heavily that it gets in the way of making amends."
    for: "You have someone who can hear what you did and still think you worth knowing."
    against: "Lying awake over it wears you out and does nothing for {{ they.obj }}. It only leaves you too wretched to listen well if the chance comes."
    close: "Talking to that person will do more good than punishing yourself. Tell them the whole story, and ask them to help you think of one practical way to make amends."
  others:
    with: warmth
    why: "Only {{ person.nom }} can decide this, however hard you try."
    for: "You care about {{ they.obj }}, and your regret is for the pain that you caused as well as for what you stand to lose."
    against: "It is hard to leave a decision to someone else, and tempting to have a friend put in a word. But that would feel to {{ they.obj }} like being pushed."
    close: "The most caring thing now is to leave the decision wholly with {{ they.obj }}. Ask nobody to plead for you, and respect any request for room."
