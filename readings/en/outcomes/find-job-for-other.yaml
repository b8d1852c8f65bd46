# Whether a partner, child or friend will find a job, or get a particular one. Whether they are in work now is not known.
"yes": "{{ person.nom | capitalize }} looks set to land a job."
almost: "{{ person.nom | capitalize }} should find work, though perhaps not the first job in view."
not-yet: "{{ person.its | capitalize }} search for a job has a little further to run."
"no": "The cards see no offer for {{ person.obj }} from the search as it stands."
dated: "{{ person.nom | capitalize }} may have a job offer {{ time }}."
early: "A first promising lead may reach {{ person.obj }} {{ time }}."
undated: "The cards can put no date on {{ person.its }} next job."
out:
  support:
    with: others
    why: "{{ person.its | capitalize }} next job is most likely to come through someone who knows {{ they.obj }}."
    for: "{{ they.nom | capitalize }} left a good impression on more people than {{ they.nom }} may realise, and you are among those who can speak up for {{ they.obj }}."
    against: "The competition matters less than it did. One recommendation can lift a name out of a very large pile."
    close: "So help the goodwill find its way to an employer. Ask {{ they.obj }} for one sentence about the work {{ they.nom }} would like, and for permission to repeat it."
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} is close to seeing a return on all that looking."
    for: "{{ they.nom | capitalize }} stuck at a thankless task, and you stayed steady alongside. Each application has been a little better than the one before."
    against: "The slow spell is ending, and employers who seemed to have forgotten are getting round to their decisions."
    close: "That persistence needs to last only through the final stretch. Tell {{ they.obj }} that you admire how {{ they.nom }} kept going, and let {{ they.obj }} be the one to announce any news."
  clarity:
    with: doubt
    why: "{{ person.nom | capitalize }} is getting better at saying why {{ they.nom }} should be hired."
    for: "{{ they.nom | capitalize }} can see clearly now what sort of work would suit, and you have a good ear for when that rings true."
    against: "The self-doubt that made {{ they.obj }} undersell everything is fading, and plain statements are replacing the apologies."
    close: "So give that new clarity some practice where it is safe. Offer to play the interviewer for ten minutes, and tell {{ they.obj }} which answer convinced you most."
failed:
  delay:
    with: steadiness
    why: "Employers are moving much more slowly than {{ person.nom }} needs them to."
    for: "You have patience to lend, and {{ they.nom }} can keep going a long while with someone steady nearby."
    against: "An application can sit unread for weeks. From outside it looks as though nothing is being done, and each kind enquiry from you obliges {{ they.obj }} to say so again."
    close: "So put your patience where {{ they.nom }} can feel it, by asking less often. Agree on one day a week for job news, and talk of other things between."
  doubt:
    with: clarity
    why: "Looking for work is making {{ person.obj }} unsure of what {{ they.nom }} can offer."
    for: "You see {{ they.its }} abilities clearly, including those that come so easily that {{ they.nom }} would never think to list them."
    against: "Every advertisement seems to describe somebody better. {{ they.nom | capitalize }} may pass over a suitable job for want of one requirement, or sound apologetic about things worth being proud of."
    close: "Your view of {{ they.obj }} is more accurate than {{ they.its }} own just now. Write down three things that you have seen {{ they.obj }} do well, with examples, and hand them over."
  others:
    with: support
    why: "{{ person.nom | capitalize }} is up against a crowd of applicants who look much alike on paper."
    for: "{{ they.nom | capitalize }} can draw on your acquaintance as well as {{ they.its }} own. Between you, that is a lot of people who hear of vacancies."
    against: "A stranger with a hundred applications gives each a minute. Good candidates are missed that way, and nobody writes to say how close it was."
    close: "A personal word can get {{ they.obj }} more than that minute. Think who you know in that line of work, and ask {{ they.obj }} whether an introduction would be welcome."
  strain:
    with: warmth
    why: "The search for a job is taking more out of {{ person.obj }} than shows."
    for: "You are fond of {{ they.obj }} with or without a job title, and yours is company in which {{ they.nom }} need not impress."
    against: "Being enthusiastic for strangers is tiring work, and it has no finishing time. The weariness gets into letters and interviews, where it can be mistaken for lack of interest."
    close: "So give {{ they.obj }} an evening of being liked without applying for it. Suggest something cheap that you both enjoy, and leave the vacancies unmentioned."
  ideal:
    with: openness
    why: "The picture of the right job for {{ person.obj }} has been drawn too narrowly."
    for: "{{ they.nom | capitalize }} can turn a hand to more than one thing, and you are good at imagining {{ they.obj }} somewhere unexpected."
    against: "One title or one kind of employer has come to stand for success, perhaps for you both. Decent openings go by unread because they are called something else."
    close: "A little shared curiosity would widen the search. Ask what {{ they.nom }} would like a working day to contain, and wonder together who else pays for that."
  haste:
    with: steadiness
    why: "The hurry to see {{ person.obj }} in a job is working against the search."
    for: "{{ they.nom | capitalize }} can do careful, persistent work when not rushed, and you know how to keep your head."
    against: "Urgency produces twenty hasty applications, and a stream of advertisements forwarded by you. It all feels like progress, but employers can tell when a letter was meant for anyone."
    close: "So back {{ they.its }} careful side, and hold off forwarding for a week. Offer to read the one application that {{ they.nom }} would most like to get right."
