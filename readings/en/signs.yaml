# What each card can stand for, by motif: three senses for you and three against, the plainest first.
# A reading takes the first for which the outcome, step or choice has an argument.
AH:
  for:
    support: people to come home to
    warmth: a welcoming heart
    steadiness: firm roots
  against:
    past: the pull of the familiar
    others: opinions close to home
    ideal: a picture of how things should be
2H:
  for:
    steadiness: patient care
    warmth: small kindnesses
    clarity: close attention
  against:
    strain: caring too anxiously
    ideal: wanting everything just so
    delay: things that ripen slowly
3H:
  for:
    openness: a ready spirit
    clarity: lessons learned
    warmth: a quick, warm heart
  against:
    haste: rashness
    past: an old misstep
    strain: taking on too much
4H:
  for:
    clarity: knowing what you want
    steadiness: being prepared to wait
    support: help held in reserve
  against:
    ideal: standards set too high
    silence: too much reserve
    delay: a long wait
5H:
  for:
    clarity: honest second thoughts
    openness: a mind that can change
    warmth: deep feeling
  against:
    doubt: a wavering mind
    others: comparison with others
    strain: needless worry
6H:
  for:
    warmth: generosity
    openness: an open nature
    support: favours returned
  against:
    ideal: taking too much on hope
    strain: giving more than you have
    others: being swayed by others
7H:
  for:
    clarity: telling true from false
    openness: a light touch
    support: knowing who your friends are
  against:
    doubt: mixed signals
    others: other people's changing minds
    silence: things left vague
8H:
  for:
    support: good company
    openness: an outgoing spirit
    warmth: friendliness
  against:
    others: too many voices
    silence: talk that skirts the point
    means: practical costs
9H:
  for:
    warmth: a full heart
    openness: hopefulness
    clarity: knowing what you wish for
  against:
    ideal: wanting something too much
    haste: impatient longing
    delay: a wish kept waiting
10H:
  for:
    support: having people around you
    warmth: affection
    steadiness: a settled heart
  against:
    ideal: dreams of perfection
    others: other people's expectations
    past: old patterns
JH:
  for:
    support: a close friend
    warmth: a fond heart
    openness: playfulness
  against:
    silence: feelings kept quiet
    others: well-meant interference
    haste: eagerness
QH:
  for:
    warmth: devotion
    steadiness: loyalty
    support: someone who cares for you
  against:
    strain: caring until you are worn out
    silence: keeping things to yourself
    past: a long memory
KH:
  for:
    warmth: goodwill
    support: a generous ally
    openness: an open manner
  against:
    haste: acting on impulse
    ideal: hoping for too much
    strain: carrying too much
AD:
  for:
    clarity: the plain truth
    openness: fresh starts
    support: help on offer
  against:
    delay: things that are slow to arrive
    silence: words held back
    means: practical details
2D:
  for:
    clarity: making up your own mind
    steadiness: holding your ground
    warmth: a loyal heart
  against:
    others: other people's objections
    doubt: being pulled two ways
    silence: what is hard to say openly
3D:
  for:
    clarity: honesty with yourself
    steadiness: standing firm
    support: someone to take your part
  against:
    others: competing wills
    past: unfinished business
    haste: heated moments
4D:
  for:
    clarity: hard-won judgement
    steadiness: reliability
    support: people you can trust
  against:
    past: an old disappointment
    doubt: shaken confidence
    silence: keeping your guard up
5D:
  for:
    openness: openness to surprise
    warmth: good nature
    support: a lucky helping hand
  against:
    doubt: not knowing what comes next
    haste: jumping at the first chance
    ideal: high hopes
6D:
  for:
    openness: readiness to begin
    warmth: an eager heart
    clarity: learning early what matters
  against:
    haste: going too fast
    ideal: expecting too much too soon
    past: an earlier false start
7D:
  for:
    clarity: alertness
    support: friendly voices
    openness: taking things lightly
  against:
    others: what other people say
    means: small practical snags
    doubt: not knowing the whole story
8D:
  for:
    steadiness: biding your time
    clarity: fair judgement
    support: willing help
  against:
    delay: slow progress
    means: practical shortfalls
    silence: terms never spelled out
9D:
  for:
    openness: an appetite for the new
    support: help from unexpected quarters
    clarity: a quick mind
  against:
    haste: restlessness
    doubt: an unsettled mind
    means: practical snags
10D:
  for:
    support: having something to fall back on
    steadiness: steady progress
    clarity: sound judgement
  against:
    means: practical limits
    ideal: always wanting a little more
    strain: pressure
JD:
  for:
    clarity: knowing what you need
    openness: resourcefulness
    support: useful connections
  against:
    others: other people's own interests
    means: everyday bother
    haste: grabbing too soon
QD:
  for:
    openness: lightness of touch
    support: a wide circle
    warmth: friendliness
  against:
    silence: light talk that hides things
    others: what people will say
    doubt: signals that are hard to read
KD:
  for:
    steadiness: determination
    clarity: knowing your mind
    warmth: wholeheartedness
  against:
    haste: a hot head
    others: a will other than your own
    past: the past hanging on
AC:
  for:
    clarity: a quiet mind
    support: solid backing
    steadiness: a firm footing
  against:
    delay: slow going
    means: practical matters
    ideal: wanting everything settled
2C:
  for:
    steadiness: self-reliance
    clarity: thinking for yourself
    support: help that is worth asking for
  against:
    strain: carrying things alone
    others: resistance from others
    silence: not liking to ask
3C:
  for:
    openness: readiness to try afresh
    clarity: learning from experience
    steadiness: the long haul
  against:
    past: history repeating itself
    delay: a drawn-out wait
    means: practical complications
4C:
  for:
    clarity: seeing through appearances
    openness: adaptability
    steadiness: staying constant
  against:
    doubt: shifting ground
    silence: something held back
    others: other people's whims
5C:
  for:
    support: good alliances
    warmth: kindness given and returned
    steadiness: dependability
  against:
    others: depending on someone else
    ideal: the search for a perfect fit
    means: practical conditions
6C:
  for:
    steadiness: patient effort
    clarity: good sense
    support: useful help
  against:
    means: practical demands
    strain: overdoing it
    delay: slow returns
7C:
  for:
    openness: an eye for an opening
    clarity: talking sense
    support: good fortune in people
  against:
    delay: waiting for the right moment
    silence: a talk that has not happened
    ideal: a tempting daydream
8C:
  for:
    clarity: careful reckoning
    steadiness: holding out for what matters
    openness: willingness to experiment
  against:
    ideal: reaching for too much
    haste: snatching at things
    means: practical constraints
9C:
  for:
    steadiness: tenacity
    clarity: a mind of your own
    support: tested friendship
  against:
    silence: proud silence
    doubt: nagging doubts
    past: an old pattern
10C:
  for:
    openness: openness to luck
    support: having plenty to draw on
    steadiness: steady effort
  against:
    ideal: hoping for everything at once
    means: resources stretched thin
    delay: rewards that come late
JC:
  for:
    support: a reliable friend
    steadiness: dependable habits
    openness: willingness to try
  against:
    strain: too much to do
    haste: rushing to fix things
    others: having to rely on others
QC:
  for:
    warmth: tenderness
    support: a good ally
    clarity: quiet good sense
  against:
    silence: being too tactful
    others: another person's influence
    doubt: second-guessing
KC:
  for:
    clarity: honesty
    steadiness: constancy
    support: a trusted adviser
  against:
    others: a decision in other hands
    delay: things that will not be hurried
    ideal: exacting standards
AS:
  for:
    clarity: facing facts
    steadiness: strength of will
    warmth: real feeling
  against:
    haste: feelings that run away with you
    strain: heavy pressure
    past: an old wound
2S:
  for:
    openness: a taste for change
    clarity: perspective
    steadiness: self-reliance
  against:
    silence: words that do not get across
    past: looking back
    means: practical obstacles
3S:
  for:
    openness: a willingness to explore
    clarity: weighing both sides
    support: company on the road
  against:
    others: outside influences
    doubt: uncertainty
    delay: the long way round
4S:
  for:
    steadiness: pacing yourself
    clarity: taking stock
    support: being looked after
  against:
    strain: tiredness
    delay: things left to wait
    means: practical loose ends
5S:
  for:
    steadiness: steadfastness
    warmth: a good heart
    support: someone who stands by you
  against:
    haste: reacting too fast
    others: interference
    strain: frayed nerves
6S:
  for:
    steadiness: perseverance
    clarity: taking the long view
    openness: a sense of adventure
  against:
    delay: delay
    strain: a long, tiring road
    means: practical burdens
7S:
  for:
    warmth: sympathy
    clarity: wisdom that came the hard way
    steadiness: staying power
  against:
    past: an old hurt
    silence: feelings that go unspoken
    strain: a weight on the mind
8S:
  for:
    clarity: prudence
    steadiness: careful steps
    support: a friend's help
  against:
    doubt: misgivings
    others: plans that others can upset
    haste: acting too soon
9S:
  for:
    steadiness: endurance
    clarity: seeing things as they are
    support: comfort from others
  against:
    strain: sleepless worry
    doubt: fear of the worst
    ideal: hopes set too high
10S:
  for:
    steadiness: bearing up
    support: a load shared
    clarity: knowing your limits
  against:
    strain: a heavy load
    means: hard practicalities
    delay: a standstill
JS:
  for:
    openness: an easy-going nature
    warmth: a good heart
    clarity: knowing what is worth the effort
  against:
    delay: drift
    ideal: daydreaming
    others: minding other people too much
QS:
  for:
    clarity: a sharp eye
    steadiness: independence
    support: an experienced friend
  against:
    others: other people's judgement
    silence: keeping your own counsel too long
    past: an old sore point
KS:
  for:
    clarity: cool judgement
    steadiness: discipline
    support: backing that carries weight
  against:
    others: a verdict that others give
    means: practical formalities
    ideal: being too hard to satisfy
DOT1:
  for:
    clarity: knowing what is precious
    steadiness: small beginnings
    warmth: cherishing things
  against:
    ideal: setting your heart on one thing
    means: slender means
    delay: a slow start
DOT2:
  for:
    warmth: give and take
    support: a fair partner
    clarity: fair dealing
  against:
    others: depending on someone else
    silence: terms never spelled out
    doubt: being in two minds
DOT3:
  for:
    steadiness: small gains
    openness: a willingness to try
    support: a first bit of help
  against:
    delay: slow returns
    strain: an uphill stretch
    haste: wanting results at once
DOT4:
  for:
    support: something put by
    steadiness: security
    clarity: prudence
  against:
    silence: keeping things locked away
    means: a tight purse
    past: holding on to the old
DOT5:
  for:
    clarity: balance
    steadiness: a steady centre
    support: people on every side
  against:
    others: competing claims
    doubt: divided attention
    strain: being pulled every way
DOT6:
  for:
    openness: going with the flow
    support: having enough
    warmth: easy goodwill
  against:
    delay: drift
    silence: smoothing things over
    past: comfortable habits
DOT7:
  for:
    openness: a readiness to experiment
    clarity: weighing the odds
    steadiness: keeping your balance
  against:
    haste: piling things up too fast
    means: sums that do not meet
    doubt: unsteady ground
DOT8:
  for:
    support: plenty
    clarity: good order
    steadiness: things well kept
  against:
    ideal: wanting everything just so
    means: practical upkeep
    strain: having a lot to look after
DOT9:
  for:
    steadiness: lasting gains
    support: full reserves
    warmth: generosity
  against:
    ideal: always wanting more
    delay: a long wait for the end
    means: the cost of things
BAM1:
  for:
    openness: a first flight
    clarity: clear news
    warmth: a glad heart
  against:
    haste: setting off too soon
    silence: a message not sent
    delay: news that is slow to come
BAM2:
  for:
    support: companionship
    warmth: closeness
    steadiness: standing together
  against:
    others: leaning on others
    silence: things taken as understood
    doubt: being in two minds
BAM3:
  for:
    openness: new growth
    steadiness: patient tending
    warmth: tenderness
  against:
    haste: forcing young growth
    delay: things not yet ripe
    ideal: expecting too much too soon
BAM4:
  for:
    steadiness: a sound framework
    clarity: knowing your limits
    support: firm support
  against:
    means: practical limits
    silence: keeping your guard up
    past: set ways
BAM5:
  for:
    openness: turning points
    steadiness: strength at the joints
    clarity: knowing when to change
  against:
    doubt: a knotty question
    delay: a hold-up
    past: an old snag
BAM6:
  for:
    support: shared roots
    steadiness: steady growth
    warmth: belonging
  against:
    others: the crowd around you
    delay: slow growth
    past: deep-rooted habits
BAM7:
  for:
    openness: reaching higher
    clarity: a clear view
    steadiness: standing tall
  against:
    ideal: aiming too high
    others: being watched
    strain: overstretching
BAM8:
  for:
    support: close ties
    openness: an open gate
    clarity: patient untangling
  against:
    doubt: tangled signals
    others: other people's strings
    means: practical tangles
BAM9:
  for:
    steadiness: endurance
    support: a harvest to draw on
    clarity: maturity
  against:
    strain: a long effort
    delay: a late harvest
    ideal: nothing but the best
CHA1:
  for:
    clarity: resolve
    openness: beginnings
    steadiness: single-mindedness
  against:
    haste: a hasty first stroke
    ideal: grand plans
    silence: a first word not said
CHA2:
  for:
    clarity: comparing fairly
    openness: having alternatives
    support: a second opinion
  against:
    doubt: indecision
    others: comparison with others
    delay: a choice put off
CHA3:
  for:
    steadiness: good timing
    warmth: harmony
    support: things working together
  against:
    delay: a moment not yet come
    others: waiting for agreement
    ideal: waiting for the perfect moment
CHA4:
  for:
    clarity: facing facts
    steadiness: holding firm
    support: shelter
  against:
    past: an old ending
    silence: being shut in with your thoughts
    strain: a closed-in feeling
CHA5:
  for:
    openness: change
    support: many hands
    clarity: seeing the whole
  against:
    others: too many hands
    doubt: constant change
    strain: too much at once
CHA6:
  for:
    clarity: a clear road
    support: favour
    openness: an easy stride
  against:
    haste: going too fast
    ideal: expecting it all to be easy
    means: overlooked details
CHA7:
  for:
    clarity: decisiveness
    openness: a fresh turn
    steadiness: keeping your nerve
  against:
    haste: a sudden swerve
    strain: unrest
    past: an old cut
CHA8:
  for:
    openness: a widening path
    support: good fortune
    warmth: open-handedness
  against:
    ideal: overreaching
    means: stretched resources
    strain: spreading yourself thin
CHA9:
  for:
    steadiness: the long term
    clarity: the view from the top
    support: strength in numbers
  against:
    delay: a long climb
    ideal: a distant summit
    strain: a tiring ascent
EAST:
  for:
    openness: the dawn
    warmth: hospitality
    clarity: initiative
  against:
    haste: starting too early
    strain: having to lead
    silence: waiting to be asked
SOUTH:
  for:
    warmth: warmth
    openness: ease
    support: goodwill from others
  against:
    delay: a drowsy afternoon
    haste: heat
    ideal: expecting endless sunshine
WEST:
  for:
    clarity: taking stock
    steadiness: seeing the day out
    warmth: a mellow heart
  against:
    past: looking back
    means: a reckoning
    doubt: failing light
NORTH:
  for:
    steadiness: endurance
    clarity: a cool head
    support: shelter in hard weather
  against:
    silence: a chill silence
    strain: hard going
    others: resistance
RED:
  for:
    clarity: a true aim
    steadiness: concentration
    warmth: wholeheartedness
  against:
    ideal: having to hit the mark
    haste: shooting too soon
    strain: pressure to succeed
GREEN:
  for:
    openness: release
    support: prosperity
    steadiness: steady increase
  against:
    means: practical needs
    ideal: wanting more
    haste: sudden growth
WHITE:
  for:
    clarity: sincerity
    openness: a blank page
    warmth: a pure motive
  against:
    doubt: the unknown
    silence: a page left blank
    delay: an empty wait
PLUM:
  for:
    steadiness: perseverance
    openness: hopefulness
    warmth: warmth in a cold season
  against:
    delay: a long winter
    haste: flowering too early
    strain: holding out
ORCHID:
  for:
    support: true friendship
    clarity: quiet worth
    warmth: gentleness
  against:
    silence: too much modesty
    ideal: fastidiousness
    doubt: delicate confidence
CHRYSANTHEMUM:
  for:
    steadiness: late flowering
    clarity: independence
    warmth: contentment
  against:
    delay: lateness
    silence: keeping apart
    past: seasons gone by
BAMBOO:
  for:
    openness: bending without breaking
    steadiness: resilience
    clarity: integrity
  against:
    others: bending to others
    strain: constant strain
    doubt: swaying
SPRING:
  for:
    openness: renewal
    steadiness: patience
    warmth: a thaw
  against:
    delay: a slow thaw
    haste: impatience
    doubt: changeable weather
SUMMER:
  for:
    steadiness: honest labour
    warmth: warmth
    openness: vigour
  against:
    strain: long, tiring days
    haste: heat
    means: work to be done
AUTUMN:
  for:
    steadiness: effort rewarded
    support: a full store
    clarity: knowing what you have sown
  against:
    past: what was sown before
    means: the final count
    ideal: hoping for a bigger harvest
WINTER:
  for:
    clarity: quiet study
    steadiness: patient waiting
    support: a lamp in the window
  against:
    delay: a standstill
    silence: silence
    strain: a need for rest
