# Whether a relative, often a grown child, will ring or write, and why they are silent. There may or may not have been a quarrel.
"yes": "You look likely to hear from {{ person.obj }} before long."
almost: "{{ person.nom | capitalize }} will probably be in touch, though later than you would like."
not-yet: "{{ person.nom | capitalize }} may stay quiet for a while longer."
"no": "The cards see no call or letter coming from {{ person.obj }} just now."
dated: "You may hear from {{ person.obj }} {{ time }}."
early: "Some small piece of news of {{ person.obj }} may reach you {{ time }}."
undated: "The cards cannot name the day when {{ person.nom }} will be in touch."
out:
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} will want the sound of someone who has known {{ they.obj }} a long time."
    for: "Your affection comes with no need for introductions. With you, {{ they.nom }} can start in the middle of a story and be understood."
    against: "The quiet spell is nearing its end. It seems to have had less meaning in it than you feared on the long evenings."
    close: "So greet the end of it with plain affection. Think of one thing that you would love to hear about, and ask that first."
  steadiness:
    with: strain
    why: "You are the fixed point that {{ person.nom }} returns to when life calms down."
    for: "You have been steadily there, through talkative times and silent ones, and {{ they.nom }} will not have to wonder whether you would pick up."
    against: "Whatever has been taking all {{ they.its }} energy is letting up, and there is starting to be some left over for family."
    close: "You can be just as steady away from the phone, since a missed call can be returned. Go out as usual this week, and collect something to tell."
  openness:
    with: delay
    why: "{{ person.nom | capitalize }} is likely to get in touch on impulse, over something small."
    for: "You take people as they come, and can enjoy five minutes about nothing much. That makes you easy to ring without a reason."
    against: "The putting off is nearly over. {{ they.nom | capitalize }} will soon tire of waiting for the free hour that a proper call seemed to need."
    close: "So welcome the five minutes as warmly as you would the hour. End the conversation while you are both enjoying it, and the next will come easier."
failed:
  strain:
    with: warmth
    why: "{{ person.its | capitalize }} silence looks more like a crowded life than a cold heart."
    for: "Your love is something that {{ they.nom }} can count on, and family who can be counted on are often the last to be rung."
    against: "At the end of a long day, a proper family call can seem like one more task. Meanwhile your worry grows, and would be the first thing that {{ they.nom }} heard."
    close: "So let {{ they.obj }} have the love without the worry attached. If you write, send one cheerful line that needs no answer."
  delay:
    with: openness
    why: "{{ person.nom | capitalize }} probably means to be in touch, and keeps meaning it for tomorrow."
    for: "You are easy-going enough to pick up where you left off, without needing the gap to be accounted for."
    against: "The longer a call is put off, the bigger the apology that seems to go with it. So it gets put off again, while you count the days."
    close: "Your easy manner can take the apology out of it. Have “How lovely to hear you” ready, and leave the number of days unmentioned."
  ideal:
    with: openness
    why: "You and {{ person.nom }} have different ideas of how often a family should speak."
    for: "You can adapt, and you have already seen this relationship through more than one change in how you both live."
    against: "In your picture, people who care ring regularly and talk properly. By that rule every quiet week is a slight, while {{ they.nom }} may think that all is well."
    close: "So adapt the form, and you may get more of the substance. When you next speak, ask which way of keeping in touch {{ they.nom }} would find easiest."
  others:
    with: support
    why: "{{ person.its | capitalize }} days are being shaped by people and demands that you do not see."
    for: "You have people of your own nearer to hand, who like hearing the small news that you have been saving."
    against: "Whoever is in the room gets {{ they.its }} attention first. It is painful to feel far down that queue, and worse when the whole day is arranged around the phone."
    close: "Spend your news on the people who are near, while it is fresh. Fix a regular chat with one of them for the day that feels longest."
  past:
    with: clarity
    why: "Old family habits may be making a simple call feel complicated to {{ person.obj }}."
    for: "You are honest enough to know how your conversations usually go, and at which point they tend to turn."
    against: "Relatives can have the same exchange for years, with the same question and the same sigh. Dreading it, {{ they.nom }} may put off the pleasant part as well."
    close: "Since you know where the turn comes, you can go another way. Think of two subjects that you both enjoy, and keep them by the phone."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} is likelier to ring when ringing does not feel like being summoned."
    for: "You are constant, and {{ they.nom }} will know where to find you. That knowledge does not wear out in a quiet spell."
    against: "Anxiety wants to try again, and then to ask why there was no reply. Each attempt adds to what {{ they.nom }} would have to answer for."
    close: "So be constant at a pace that is easy on you both. Unless you have real cause for concern, let one message stand for a week."
