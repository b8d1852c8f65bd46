# Steps that people ask about taking. cues.yaml says how each is recognised.
#
# `advice` takes no side. A `weighty` step is large or hard to undo.

ask-rise:
  doing: asking for a rise
  advice: Know the going rate and your own figure before any conversation.

ask-promotion:
  doing: going for the promotion
  advice: List what you already do that belongs to the next grade.

take-promotion:
  doing: taking the promotion
  advice: Ask whoever held the post what an ordinary week was like.

apply:
  doing: putting in the application
  advice: Read the requirements again, and mark the ones that you can prove.

take-job:
  doing: taking the job
  weighty: true
  advice: Get the terms in writing, and talk to someone who works there.

decline-offer:
  doing: turning the offer down
  weighty: true
  advice: Name the one change that would make it worth having, and ask about that.

change-career:
  doing: changing career
  weighty: true
  advice: Spend a day beside someone who does the work that you are imagining.

look-for-job:
  doing: looking for another job
  advice: Write down what the next job must have that this one lacks.

quit-job:
  doing: leaving the job
  weighty: true
  advice: Count how many months your savings would cover before you decide.

stay-job:
  doing: staying in the job
  advice: Name what would have to change there, and a date to look again.

start-business:
  doing: starting the business
  weighty: true
  advice: See whether three strangers will pay for it before you spend much.

freelance:
  doing: going freelance
  weighty: true
  advice: Work out how many paid days a month you would need.

talk-boss:
  doing: raising it at work
  advice: Put the point in two sentences, with the change that you want.

follow-up:
  doing: sending a follow-up
  advice: Check what date they gave; three polite lines are the most it needs.

take-project:
  doing: taking on the work
  advice: Ask what would have to be dropped to make room for it.

time-off:
  doing: taking time off
  advice: Look at the calendar for the week that would miss you least.

retire:
  doing: retiring
  weighty: true
  advice: Try living for two months on what the pension would be.

back-to-work:
  doing: going back to work
  advice: Sketch one ordinary weekday, hour by hour, and see where it pinches.

study:
  doing: going on to study
  weighty: true
  advice: Ask two recent graduates what it cost them and where it led.

take-course:
  doing: taking the course
  advice: Try a sample lesson, and count the hours that it really needs.

change-course:
  doing: changing your course
  weighty: true
  advice: Sit in on the other subject, and ask which credits would carry over.

drop-out:
  doing: leaving the course
  weighty: true
  advice: Ask whether you could pause instead, and what each way would cost.

gap-year:
  doing: taking a year out
  advice: Write down what you would want to have done by its end.

resit:
  doing: sitting it again
  advice: Find out exactly where the marks went last time.

revise:
  doing: getting down to revision
  advice: Test yourself for ten minutes, and see what the result says.

learn:
  doing: taking up something new
  advice: One trial lesson will tell you more than a week of wondering.

text-ex:
  doing: getting in touch again
  advice: Draft it, sleep on it, and ask yourself how no reply would feel.

reply:
  doing: replying
  advice: Decide what you want to happen next before you choose any words.

ask-out:
  doing: asking for a date
  advice: An invitation is easiest with a day, a place and room to say no.

say-feelings:
  doing: saying how you feel
  advice: Find the one plain sentence first, and see how it sounds aloud.

first-move:
  doing: making the first move
  advice: Think of the smallest step that would still be unmistakable.

go-date:
  doing: going on the date
  advice: A first meeting is best short, somewhere public, with your own way home.

dating-apps:
  doing: giving dating a try
  advice: Decide what you are looking for, and how many evenings it may have.

define-relationship:
  doing: asking where you stand
  advice: Know your own answer to the question before you put it.

move-in:
  doing: moving in together
  weighty: true
  advice: Talk through money, chores and time alone while it is still theory.

propose:
  doing: proposing
  weighty: true
  advice: The moment can be a surprise, but the subject should not be.

marry:
  doing: getting married
  weighty: true
  advice: Talk about money, children and where to live, and listen for the pauses.

introduce:
  doing: making the introductions
  advice: Ask both sides how they feel about it, and keep any first meeting short.

block:
  doing: blocking or muting them
  advice: Notice how you feel after each look; you need nobody's permission for quiet.

apologise:
  doing: apologising
  advice: Work out which part you are truly sorry for, without the word but.

make-peace:
  doing: making peace
  advice: Sort what you need to have heard from what you could let lie.

text-first:
  doing: sending the message
  advice: Write two easy lines, and read them again in an hour.

call:
  doing: making the call
  advice: Know your first sentence, and think when there would be time to talk.

get-in-touch:
  doing: getting in touch
  advice: Think what you hope to hear, and whether silence would be bearable.

talk:
  doing: having the conversation
  advice: Choose the one thing that matters most, and an hour when nobody is tired.

tell-truth:
  doing: telling the truth
  advice: Think who is affected, and what they would want to hear first.

ask-help:
  doing: asking for help
  advice: Make the request small and exact, so that it is easy to answer.

say-no:
  doing: saying no
  advice: Try it in one kind sentence, with no list of reasons.

invite:
  doing: sending the invitation
  advice: Picture the day with them and without, and notice which is easier.

visit:
  doing: making the visit
  advice: Settle beforehand how long a visit would be pleasant.

go-party:
  doing: going along
  advice: Remember that going for an hour is also a choice.

host:
  doing: hosting the occasion
  advice: Count the guests, the cost and the helpers before you tell anyone.

stay-in:
  doing: staying in
  advice: Ask which you will be gladder of tomorrow morning.

emigrate:
  doing: moving abroad
  weighty: true
  advice: Check the visa rules, and try a month there in the worst season.

move-out:
  doing: moving out
  weighty: true
  advice: Add up a whole month's costs, including the dull ones.

move-town:
  doing: making the move
  weighty: true
  advice: Spend an ordinary working week there before you decide.

move-house:
  doing: moving
  weighty: true
  advice: List what a move would cure, and what would come with you.

stay-put:
  doing: staying where you are
  advice: Name what would make staying a choice rather than a habit.

buy-home:
  doing: buying the place
  weighty: true
  advice: Get a survey, and see the street on a wet weekday evening.

sell-home:
  doing: selling the place
  weighty: true
  advice: Get three valuations, and know where you would go next.

rent-home:
  doing: taking the tenancy
  advice: Read the whole agreement, and have a word with a neighbour.

let-home:
  doing: letting the place
  advice: Allow for empty months and repairs, and check the rules for landlords.

renovate:
  doing: having the work done
  advice: Get three quotes, and add a fifth to the one you believe.

book-trip:
  doing: making the booking
  advice: Check the whole cost and the cancellation terms first.

go-trip:
  doing: making the trip
  advice: Price the whole of it, and check the travel advice.

cancel-trip:
  doing: calling off the trip
  advice: Find the last date on which you can decide for nothing.

buy-car:
  doing: buying the car
  weighty: true
  advice: Add a year's insurance, fuel and repairs to the price.

buy:
  doing: making the purchase
  advice: Leave it for three days, and see whether you still think of it.

sell:
  doing: selling it
  advice: See what similar ones fetched, and whether you would miss it.

save:
  doing: putting money by
  advice: Pick a sum small enough that you would not raid it.

pay-off:
  doing: paying off the debt
  advice: Compare the interest with any fee, and keep something for emergencies.

borrow:
  doing: borrowing
  weighty: true
  advice: Look at the total repayable, and try the payment against a bad month.

lend:
  doing: lending the money
  weighty: true
  advice: Ask yourself how things would stand if it never came back.

ask-repay:
  doing: asking for the money
  advice: Have the sum and the date to hand, and keep the tone friendly.

raise-prices:
  doing: raising your prices
  advice: See what others charge, and think of trying it on new customers first.

give-gift:
  doing: giving the present
  advice: Something they once mentioned beats something expensive.

get-pet:
  doing: getting a pet
  weighty: true
  advice: Work out who covers the working days, the holidays and the vet.

cut-hair:
  doing: changing your hair
  advice: Show a photograph to a hairdresser who is willing to say no.

dye-hair:
  doing: changing your hair colour
  advice: A shade that washes out is a cheap way to ask the mirror.

tattoo:
  doing: getting the tattoo or piercing
  weighty: true
  advice: Wear a drawn or clip-on version for a fortnight first.

exercise:
  doing: getting some exercise
  advice: Think of the smallest version that you would still do on a wet day.

compete:
  doing: putting your name down
  advice: Count the weeks left, and what you could do in each.

join:
  doing: joining the group
  advice: Most groups will let you come once just to look.

share-work:
  doing: sharing your work
  advice: Show one piece to one honest person first.

treat:
  doing: treating yourself
  advice: The stomach has a vote as well, and usually uses it.

rest:
  doing: taking it easy
  advice: Whichever you choose, do it without the guilt.

chores:
  doing: doing the chores now
  advice: Ten minutes by the clock is a fair compromise.

go-back:
  doing: going back
  weighty: true
  advice: Name what ended it, and what has actually changed since.

another-chance:
  doing: giving another chance
  weighty: true
  advice: Ask what would be different this time, and how you would know.

forgive:
  doing: forgiving
  weighty: true
  advice: Forgiving and trusting again are separate decisions, and neither has a deadline.

put-up:
  doing: putting up with it
  weighty: true
  advice: Think what you would say to a friend who told you the same story.

leave-person:
  doing: parting
  weighty: true
  advice: Talk it through with someone who is on your side and nobody else's.

stay-with:
  doing: staying
  weighty: true
  advice: Picture a year from now with nothing changed, and notice how that feels.

stay-or-go:
  doing: deciding whether to stay
  weighty: true
  advice: Write down what keeps you and what wears you, and show someone you trust.

change-team:
  doing: changing teams
  advice: Have coffee with someone on the other team, and ask about its worst week.

side-job:
  doing: taking on extra work
  advice: Work out the real hourly rate, and which evenings it would cost.

hire-help:
  doing: paying for help
  advice: Ask for a recommendation, and agree the price and a trial first.

skip-event:
  doing: giving it a miss
  advice: Ask whether it is the occasion you mind, or only the getting there.

clear-out:
  doing: parting with those things
  advice: A box at a friend's house is a halfway step that can be undone.

dating-break:
  doing: taking a break from dating
  advice: Think what you would do with the evenings, and for how long.

change-name:
  doing: changing your name
  weighty: true
  advice: Sign it a few times, and list the documents that it would touch.

close-business:
  doing: giving up the business
  weighty: true
  advice: Go through the last year's figures with someone who has no stake in them.

start-dating:
  doing: starting to date
  advice: Begin with one short meeting, and see how you feel the next day.

accept-proposal:
  doing: accepting the proposal
  weighty: true
  advice: Take the time you need, and talk about the life after the wedding.

wait-for-news:
  doing: holding on for an answer
  advice: Choose the date on which you will stop waiting, and keep other options open.

confide:
  doing: opening up about it
  advice: Choose someone who listens well, and a time when neither of you is rushed.

roommate:
  doing: sharing your home
  advice: Talk through bills, guests and cleaning before anyone carries a box.

home-change:
  doing: making the change at home
  advice: Try it in one corner first, and look at it in daylight.
