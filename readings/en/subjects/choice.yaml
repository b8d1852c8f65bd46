# A choice: what each card says for the option that is chosen, and against one that is not.
AC:
  offers: "It is the card of prosperity and a quiet mind, and suggests a choice that you could feel settled about."
  costs: "That way may be comfortable enough, but could leave you with little to look forward to."
2C:
  offers: "It suggests a choice that holds up on its own merits, without needing anyone else to approve of it."
  costs: "That way may come with less help or backing than you would like."
3C:
  offers: "It is the card of second chances, and points to a sensible choice that leaves room to adjust later."
  costs: "That way may make good sense on paper and still fail to excite you."
4C:
  offers: "It warns against appearances, and here it favours the choice that stands up better to a second look."
  costs: "That way may turn out a little different from how it looks at first."
5C:
  offers: "It is the card of a good match, and suggests a choice that fits well with the rest of your life."
  costs: "That way may be good in itself and still not be quite the right fit for you."
6C:
  offers: "It stands for steady returns, and suggests a choice that goes on being useful after the novelty wears off."
  costs: "That way may take a good deal of upkeep for a fairly modest return."
7C:
  offers: "It is a card of small good luck, and suggests a choice with a pleasant extra that you had not counted on."
  costs: "That way may depend on luck a little more than you would like."
8C:
  offers: "It is the card of wanting more, and points to the choice that leaves you more room to grow."
  costs: "That way may promise a lot, and end up costing more than you meant to give."
9C:
  offers: "It is a stubborn card, and suggests a choice that you could stand by even if others questioned it."
  costs: "That way may be harder to back out of if you later change your mind."
10C:
  offers: "It is the card of unexpected gain, and suggests a choice that has more to offer than first appears."
  costs: "That way may rest on a hoped-for bonus that nobody can actually promise you."
JC:
  offers: "It is the card of the reliable friend, and suggests a choice that you can count on from day to day."
  costs: "That way may be dependable enough, but a little short of surprises."
QC:
  offers: "It stands for confidence and charm, and suggests a choice that lets you feel at ease with yourself."
  costs: "That way may be very attractive at first sight and less comfortable to live with."
KC:
  offers: "It is the card of fair dealing, and suggests a choice that is just what it appears to be."
  costs: "That way may be the respectable choice more than the one you would enjoy."
AD:
  offers: "It is the card of welcome news, and suggests a choice that could be the start of something good."
  costs: "That way may still depend on something that has not yet been confirmed."
2D:
  offers: "It is the card of liking what others may not, and points to the choice that is more truly your own."
  costs: "That way may leave you torn between pleasing yourself and pleasing other people."
3D:
  offers: "It is the card of argument, and here it favours the choice that holds up when you argue it through."
  costs: "That way may bring small disagreements that grow tiresome after a while."
4D:
  offers: "It is a card that takes nothing on trust, and it favours the choice you can more easily check for yourself."
  costs: "That way may not quite live up to everything it seems to promise."
5D:
  offers: "It is the card of good surprises, and suggests a choice that opens doors you have not yet noticed."
  costs: "That way may bring a surprise or two just when you would prefer to plan."
6D:
  offers: "It is the card of early beginnings, and suggests a choice whose good points show themselves quickly."
  costs: "That way may ask you to commit before you know quite enough about it."
7D:
  offers: "It is the card of talk, and suggests a choice that is better in practice than hearsay makes it sound."
  costs: "That way may owe some of its appeal to what other people say about it."
8D:
  offers: "It stands for things that come right slowly, and suggests a choice that grows on you with time."
  costs: "That way may take longer to feel right than you would want to wait."
9D:
  offers: "It is the card of the wanderer, and suggests a choice that brings some freshness and variety with it."
  costs: "That way may please you for a while and then leave you restless again."
10D:
  offers: "It is the card of plenty, and suggests a choice that gives good value for what it asks of you."
  costs: "That way may look better when you add it up than it feels from day to day."
JD:
  offers: "It is the card of self-interest, and points to the choice that serves your own needs better."
  costs: "That way may suit other people rather better than it suits you."
QD:
  offers: "It is a sociable card, and suggests the livelier choice, with more in it to enjoy and talk about."
  costs: "That way may have plenty of charm and a little less substance behind it."
KD:
  offers: "It is a strong-willed card, and suggests a choice with real character, one you could feel strongly about."
  costs: "That way may have little give in it when you need some flexibility."
AH:
  offers: "It is the card of home, and suggests a choice that would soon feel familiar and your own."
  costs: "That way may appeal mostly because it feels safe, which is not always enough."
2H:
  offers: "It stands for success that comes with care, and suggests a choice that repays a little regular attention."
  costs: "That way may need more looking after than you have time to give."
3H:
  offers: "It is the card of impulse, and points to the choice that appeals straight away, before the reasons arrive."
  costs: "That way may be tempting in the moment and less so the next morning."
4H:
  offers: "It is a card that is hard to please, so its favour suggests a choice that meets a high standard."
  costs: "That way may be nearly right, with one small thing that goes on bothering you."
5H:
  offers: "It is the card of second thoughts, and favours the choice that you would come back to after having them."
  costs: "That way may leave you wondering whether you should have picked differently."
6H:
  offers: "It is a generous card, and suggests a choice that is easy to like and asks little in return."
  costs: "That way may ask you to take rather a lot on trust."
7H:
  offers: "It is a card of changing moods, and favours the choice that would still suit you on a dull day."
  costs: "That way may be delightful on a good day and less help on a bad one."
8H:
  offers: "It is the card of good company, and suggests a choice that would be a pleasure to share."
  costs: "That way may be fun for a time without giving you much that lasts."
9H:
  offers: "It is the wish card, and points to the choice that comes closest to what you really want."
  costs: "That way may carry such high hopes that the real thing struggles to match them."
10H:
  offers: "It is the card of contentment, and suggests a choice that would make ordinary days a little happier."
  costs: "That way may look so perfect from outside that its everyday drawbacks are easy to miss."
JH:
  offers: "It is the card of the closest friend, and suggests a choice that is easy to live with."
  costs: "That way may be easy to like without being quite what you need."
QH:
  offers: "It is the card of loyalty, and suggests a choice that you would grow fonder of as time went on."
  costs: "That way may draw you more out of loyalty than out of real liking."
KH:
  offers: "It is a warm-hearted card, and suggests a choice that you could make gladly, without talking yourself into it."
  costs: "That way may run on early enthusiasm, which can be hard to keep up."
AS:
  offers: "It is the card of plain facts, and favours the choice whose drawbacks you can already see and allow for."
  costs: "That way may come with one awkward fact that is hard to get round."
2S:
  offers: "It is the card of a change of place, and suggests a choice that lets you see things afresh."
  costs: "That way may put you further from something that you like having close."
3S:
  offers: "It is the card of the journey, and suggests a choice that leads on to other things."
  costs: "That way may leave you less sure where things are heading than you would like."
4S:
  offers: "It is the card of rest, and points to the choice that would take less out of you."
  costs: "That way may prove more tiring over time than it looks from here."
5S:
  offers: "It is a card with a rough manner and a good heart, and suggests a choice that is sound underneath."
  costs: "That way may come with small irritations that try your patience over time."
6S:
  offers: "It stands for rewards that are earned slowly, and suggests a choice that proves its worth in the long run."
  costs: "That way may be a long road, with most of the reward at the far end."
7S:
  offers: "It is a card that remembers old mistakes, and favours the choice that is less likely to repeat one."
  costs: "That way may bring back something that you did not much enjoy before."
8S:
  offers: "It is the card of caution, and points to the choice with less in it that could go wrong."
  costs: "That way may have a snag or two that would need careful watching."
9S:
  offers: "It is the card of worry, and here it favours the choice that would let you sleep more easily."
  costs: "That way may give you more to worry about than it is worth."
10S:
  offers: "It is a card that dislikes being shut in, and favours the choice that leaves you more room."
  costs: "That way may tie you down a little more than you expect."
JS:
  offers: "It is an easy-going card, and suggests a choice that does not need great effort to be worthwhile."
  costs: "That way may be nicer to think about than to do anything with."
QS:
  offers: "It is a sharp-eyed, independent card, and suggests a choice that would stand up to its critics."
  costs: "That way may feel a little cold once the first interest has worn off."
KS:
  offers: "It is the card of cool judgement, and points to the choice with the stronger reasons behind it."
  costs: "That way may come with more rules and demands than you would care for."
