# Things that people ask will happen, or are so. cues.yaml says how each is recognised.
#
# "yes" is always the outcome hoped for, whichever way round the question was put. `event` names it
# for a "when": `slow` ones cannot come within weeks, and `quick` ones cannot take months. `advice`
# holds under any answer. `person` is one of `persons` in matters.yaml.

pet-home:
  "yes":
    - The cards lean towards a homecoming.
    - The signs favour your animal being found.
  almost:
    - There is good hope, if the search keeps up.
    - A homecoming looks possible, with some searching.
  not-yet:
    - The cards show a longer search before your animal is home.
    - Finding your animal may take a few more days of asking around.
    - The search for your animal does not look over yet.
  "no":
    - The cards cannot promise a quick homecoming.
    - The cards cannot tell when your animal will be found.
    - The cards cannot say that your animal is near.
  event: a homecoming
  quick: true
  advice: Ring the vets and shelters, tell the neighbours, and search close to home at dusk.

find-lost:
  "yes":
    - It looks set to turn up.
    - The cards expect it to be found.
  almost:
    - It should turn up, after a proper search.
    - It seems close, though not in plain sight.
  not-yet:
    - It may be a while before you get it back.
    - What you lost may still turn up, but not straight away.
    - What you lost may take a while to find.
  "no":
    - The cards do not promise that you will get it back.
    - It may be hard to get back, so the search is worth some effort.
    - The cards would not count on finding it soon.
  event: its return
  quick: true
  advice: Go back to where you last used it, and look under things as well as in them.

snow:
  "yes":
    - The cards lean towards snow.
    - Snow looks likely, say the cards.
  almost:
    - A few flakes, perhaps, and little more.
    - The cards come close to promising snow.
  not-yet:
    - The snow seems to be holding off.
    - The cards expect any snow to come later.
    - It looks too soon for snow.
  "no":
    - The cards see no snow coming.
    - The cards would not count on snow.
    - Snow looks unlikely, say the cards.
  event: snow
  quick: true
  advice: The forecast knows more than the cards do, so look there before choosing boots.

dry:
  "yes":
    - The cards lean towards dry weather.
    - The rain looks likely to stay away.
  almost:
    - It looks mostly dry, with a small chance of a shower.
    - It looks dry, though only just.
  not-yet:
    - The cards would not rule out a shower.
    - The sky looks unsettled for now.
    - The cards cannot promise dry weather yet.
  "no":
    - The cards lean towards rain.
    - The cards would not count on staying dry.
    - Rain looks likelier than not.
  event: a dry spell
  quick: true
  advice: The forecast knows more than the cards do, so check it and keep an umbrella handy.

sun:
  "yes":
    - The cards lean towards fine weather.
    - The weather looks kind, say the cards.
  almost:
    - Fair on the whole, with some cloud.
    - The weather looks good enough, if not perfect.
  not-yet:
    - Fine weather may be slow to arrive.
    - The weather could go either way for now.
    - The sun looks slow to come out.
  "no":
    - The cards do not promise fine weather.
    - The cards would not count on sunshine.
    - The weather looks likely to disappoint.
  event: fine weather
  quick: true
  advice: The forecast has the better record, so check it the night before.

lottery:
  "yes":
    - The cards are cheerful, but the odds have not moved.
    - The cards smile on the ticket, for what that's worth.
  almost:
    - The cards hint at a near miss.
    - A small prize is the most the cards suggest.
  not-yet:
    - The cards see no win this time.
    - This does not look like your draw.
    - A lottery win does not look likely this time.
  "no":
    - The cards see no jackpot here.
    - The cards would not spend the winnings yet.
    - A lottery win looks as unlikely as ever.
  advice: The draw has not heard of the cards; spend only what the daydream is worth.

draw:
  "yes":
    - The cards like your ticket's chances.
    - Luck seems to lean your way in the draw.
  almost:
    - The cards hint at a near thing.
    - You may come close to the prize.
  not-yet:
    - This may not be your draw.
    - The prize looks likely to wait for another time.
    - The cards see no prize in this round.
  "no":
    - The cards do not promise the prize.
    - The prize looks likely to go elsewhere.
    - The draw looks unlikely to go your way.
  advice: The draw is pure chance, but keep your ticket until the last prize is called.

election:
  "yes":
    - The cards lean towards the result you hope for.
    - The vote looks likely to go your way.
  almost:
    - It looks close, and leaning your way.
    - The cards give your side a narrow edge.
  not-yet:
    - The cards find the vote too close to call.
    - Your side seems to have ground to make up.
    - The election does not look won yet.
  "no":
    - The cards do not promise the result you want.
    - The vote may go against your hopes.
    - The election looks unlikely to go your way.
  advice: The cards have no vote, and the polls know more than they do.

team-wins:
  "yes":
    - The cards back your side.
    - It looks like your side's day.
  almost:
    - It looks close, with your side just ahead.
    - The cards give your side a narrow edge.
  not-yet:
    - Your side may have to wait longer for a win.
    - The cards see a struggle for your side.
    - The win may not come in this match.
  "no":
    - The cards do not fancy your side's chances.
    - It looks like the other side's day.
    - A win looks unlikely for your side.
  event: a win
  advice: The players have not been told, so enjoy the game and keep your money.

ex-regrets:
  "yes":
    - The cards suggest that {{ person.nom }} feels the loss.
    - There seems to be regret on {{ person.its }} side.
  almost:
    - Some regret seems likely, though it stays unspoken.
    - "{{ person.nom | capitalize }} may feel it more than {{ person.nom }} shows."
  not-yet:
    - Any regret seems slow in coming.
    - The cards cannot see regret there yet.
    - It looks too soon for {{ person.obj }} to feel regret.
  "no":
    - The cards cannot promise you {{ person.its }} regret.
    - An apology is not something the cards foresee.
    - The cards see no clear sign of regret.
  event: a sign of regret
  advice: Write down what you would want to hear, and notice how much you already know.

ex-moved-on:
  "yes":
    - You do not seem forgotten.
    - The cards suggest that you still matter to {{ person.obj }}.
  almost:
    - You still seem to cross {{ person.its }} mind.
    - "{{ person.nom | capitalize }} seems to be looking back now and then."
  not-yet:
    - The cards cannot tell yet whether {{ person.nom }} has moved on.
    - "{{ person.its | capitalize }} feelings look too unsettled to read."
    - It is too soon to say whether {{ person.nom }} has moved on.
  "no":
    - The cards cannot promise that {{ person.nom }} still thinks about you.
    - The cards cannot say that {{ person.nom }} is waiting.
    - The cards cannot assure you that {{ person.nom }} is holding on.
  advice: Give {{ person.its }} profile a week's rest, and see how you sleep.

get-over:
  "yes":
    - You look set to come through this.
    - The cards see the heartache easing.
  almost:
    - You are further along than it feels.
    - The worst seems nearly behind you.
  not-yet:
    - This needs more time, and that is no failing.
    - You seem to need a little longer to get over this.
    - Getting over this looks likely to take longer yet.
  "no":
    - Getting over this cannot be hurried, but it does get easier.
    - The cards see you getting over this slowly rather than quickly.
    - The cards do not promise that this passes quickly.
  event: an easing of the heartache
  advice: Put the reminders in one box, and make one plan this week with a friend.

reunite:
  "yes":
    - The cards see a way back for you two.
    - A second start looks possible for you two.
  almost:
    - A reunion looks possible, on different terms.
    - Getting back together looks possible, but not certain.
  not-yet:
    - It looks too soon for a reunion.
    - What parted you does not seem settled yet.
    - Getting back together does not look close yet.
  "no":
    - The cards do not see a reunion as things stand.
    - The cards do not promise that you get back together.
    - Getting back together looks unlikely for now.
  event: a reunion
  advice: Name what ended it, and ask yourself what would be different this time.

ex-back:
  "yes":
    - The cards lean towards {{ person.its }} coming back.
    - "{{ person.nom | capitalize }} looks likely to turn back towards you."
  almost:
    - "{{ person.nom | capitalize }} may come back, though not all at once."
    - "{{ person.nom | capitalize }} seems drawn back, but undecided."
  not-yet:
    - "{{ person.nom | capitalize }} does not look ready to come back."
    - There is no sign of {{ person.its }} return just yet.
    - It looks too soon for {{ person.obj }} to come back.
  "no":
    - The cards do not see {{ person.obj }} returning as things stand.
    - The cards do not promise {{ person.its }} return.
    - "{{ person.nom | capitalize }} looks unlikely to come back for now."
  event: "{{ person.its }} return"
  advice: Decide what would have to be different, and keep your own plans meanwhile.

unblocks:
  "yes":
    - Contact between you looks likely to resume.
    - "{{ person.nom | capitalize }} looks likely to unblock you."
  almost:
    - "{{ person.nom | capitalize }} may relent, given some quiet."
    - You may be back in contact, though not straight away.
  not-yet:
    - "{{ person.nom | capitalize }} seems to need more distance first."
    - "{{ person.nom | capitalize }} does not look ready to unblock you."
    - The block looks likely to stay a while longer.
  "no":
    - The cards do not see the block being lifted for now.
    - "{{ person.nom | capitalize }} looks set on silence, as things stand."
    - "{{ person.nom | capitalize }} looks unlikely to unblock you for now."
  event: an end to the silence
  advice: Respect the closed door, and put what you would say in a letter you keep.

misses-me:
  "yes":
    - The cards suggest that {{ person.nom }} misses you.
    - Your absence seems to be felt.
  almost:
    - "{{ person.nom | capitalize }} seems to miss you, in unguarded moments."
    - You seem to be missed more than is said.
  not-yet:
    - The cards cannot tell yet how much you are missed.
    - "{{ person.its | capitalize }} feelings are hard to read just now."
    - It may be too soon for {{ person.obj }} to miss you.
  "no":
    - The cards cannot tell you that you are missed just now.
    - The cards cannot say for sure that {{ person.nom }} misses you.
    - The cards see no clear sign that {{ person.nom }} misses you.
  advice: Spend an evening with someone who is plainly glad to see you.

thinks-of-me:
  "yes":
    - You seem to be on {{ person.its }} mind.
    - The cards suggest that {{ person.its }} thoughts come your way.
  almost:
    - You seem to cross {{ person.its }} mind now and then.
    - "{{ person.nom | capitalize }} seems to think of you, and keep it quiet."
  not-yet:
    - "{{ person.its | capitalize }} mind seems full of other things just now."
    - The cards cannot make out {{ person.its }} thoughts yet.
    - The cards cannot tell yet whether {{ person.nom }} thinks of you.
  "no":
    - The cards cannot promise you a place in {{ person.its }} thoughts.
    - The cards cannot say that {{ person.nom }} is dwelling on you.
    - The cards see no clear sign that {{ person.nom }} thinks of you.
  advice: Go by what {{ person.nom }} does, since that is the part you can see.

leaves-other:
  "yes":
    - The cards see {{ person.obj }} coming to a decision.
    - Things look likely to move the way you hope.
  almost:
    - "{{ person.nom | capitalize }} seems close to deciding, but has not."
    - "{{ person.nom | capitalize }} leans your way, with much still holding {{ person.obj }}."
  not-yet:
    - "{{ person.nom | capitalize }} does not look ready to choose."
    - The decision seems to be put off again.
    - No choice looks likely to be made soon.
  "no":
    - The cards do not see {{ person.obj }} changing course.
    - As things stand, {{ person.nom }} looks likely to stay put.
    - The cards would not count on {{ person.its }} leaving.
  event: a decision
  advice: Settle privately how long you are willing to wait, and go by deeds.

faithful:
  "yes":
    - The cards see loyalty here.
    - The cards find no cause for suspicion.
  almost:
    - The cards lean towards trust, with something to discuss.
    - Loyalty looks likelier than your fear suggests.
  not-yet:
    - The cards cannot settle this doubt for you.
    - The cards show unease, which is not evidence.
    - The question of trust does not look settled yet.
  "no":
    - The cards cannot reassure you, and they accuse nobody.
    - The cards can prove nothing about loyalty, either way.
    - The cards cannot lift this doubt, nor confirm it.
  advice: Separate what you have seen from what you fear, and talk about the first.

is-free:
  "yes":
    - The cards suggest there is room in {{ person.its }} life.
    - "{{ person.its | capitalize }} heart looks free, say the cards."
  almost:
    - "{{ person.nom | capitalize }} seems free, if a little preoccupied."
    - There may well be room for you.
  not-yet:
    - The cards cannot tell yet whether {{ person.nom }} is free.
    - "{{ person.its | capitalize }} situation looks unclear for now."
    - It is too soon to know whether {{ person.nom }} is single.
  "no":
    - The cards cannot promise that {{ person.nom }} is free.
    - The cards cannot say that {{ person.nom }} is available.
    - The cards would not assume that {{ person.nom }} is single.
  advice: An easy question about the weekend will tell you more than any card.

honest:
  "yes":
    - The cards suggest that you are being told the truth.
    - The cards find nothing false here.
  almost:
    - The cards see no deceit, though something may need talking over.
    - The cards lean towards honesty, if not the whole story.
  not-yet:
    - The cards cannot settle this doubt yet.
    - The cards cannot tell yet whether you have the whole story.
    - It is too soon to know how far to trust.
  "no":
    - The cards cannot tell whether you have the whole truth, and they accuse nobody.
    - The cards cannot put this doubt to rest.
    - The cards can neither confirm your doubt nor lift it.
  advice: Ask one plain question, and see whether words and deeds agree over time.

proposes:
  "yes":
    - The cards see a proposal coming.
    - An engagement looks to be on its way.
  almost:
    - A proposal looks likely, though not hurried.
    - A proposal seems close, though not certain.
  not-yet:
    - The proposal does not look ready yet.
    - An engagement seems some way off still.
    - It looks too soon for a proposal.
  "no":
    - The cards do not see a proposal as things stand.
    - The cards do not promise an engagement for now.
    - A proposal looks unlikely for the present.
  event: a proposal
  slow: true
  advice: Talk about how you each picture the next few years; it spoils no surprise.

we-marry:
  "yes":
    - The cards see marriage ahead for you two.
    - This looks likely to head towards a wedding.
  almost:
    - Marriage looks possible, with something to settle first.
    - You two seem most of the way to marriage.
  not-yet:
    - A wedding looks some way off yet.
    - It seems early for the cards to promise marriage.
    - You two do not look ready for marriage yet.
  "no":
    - The cards do not promise a wedding as things stand.
    - Marriage is not what the cards show for now.
    - Marriage looks unlikely for you two just now.
  event: a wedding
  slow: true
  advice: Find out what marriage means to each of you before discussing when.

wedding-well:
  "yes":
    - The wedding looks set to go well.
    - The cards see a happy wedding day.
  almost:
    - The day looks good, with a hitch or two.
    - The wedding should go well, if not to the minute.
  not-yet:
    - The wedding needs more sorting out first.
    - Some arrangements do not look settled yet.
    - The wedding plans do not look ready yet.
  "no":
    - The day may not go quite to plan.
    - The cards see some strain around the arrangements.
    - The cards do not promise a wedding without hitches.
  event: the wedding
  slow: true
  advice: Give the day's small emergencies to one capable friend.

marry:
  "yes":
    - The cards see a marriage ahead.
    - A wedding looks to be in the cards.
  almost:
    - Marriage looks likely, in its own time.
    - The cards lean towards marriage, without hurrying it.
  not-yet:
    - A wedding looks some way off yet.
    - Marriage looks further off, though not ruled out.
    - Marriage looks likely to come later rather than soon.
  "no":
    - The cards show no wedding in the near future.
    - The cards see no wedding soon, though they do not rule one out.
    - The cards do not promise marriage for the present.
  event: a wedding
  slow: true
  advice: Think about the ordinary Tuesday of a good marriage, and look for that.

asks-out:
  "yes":
    - An invitation looks to be coming.
    - "{{ person.nom | capitalize }} looks likely to ask."
  almost:
    - "{{ person.nom | capitalize }} seems close to asking, given an opening."
    - An invitation looks possible, with some encouragement.
  not-yet:
    - "{{ person.nom | capitalize }} does not seem ready to ask."
    - The invitation looks slow in coming.
    - It looks too soon for {{ person.obj }} to ask you out.
  "no":
    - The cards do not see {{ person.obj }} asking as things stand.
    - The cards would not count on being asked out.
    - "{{ person.nom | capitalize }} looks unlikely to ask you out for now."
  event: an invitation
  advice: Mention something you would like to go to, and leave a pause.

first-move:
  "yes":
    - "{{ person.nom | capitalize }} looks likely to make a move."
    - The cards see {{ person.obj }} stepping forward.
  almost:
    - "{{ person.nom | capitalize }} seems close to making a move."
    - A move looks possible, given some encouragement.
  not-yet:
    - "{{ person.nom | capitalize }} seems to be holding back for now."
    - The first move looks slow in coming.
    - "{{ person.nom | capitalize }} does not look ready to make a move."
  "no":
    - The cards do not see {{ person.obj }} moving first.
    - As things stand, {{ person.nom }} looks likely to stay quiet.
    - A first move from {{ person.obj }} looks unlikely for now.
  event: a first move
  advice: Be easy to talk to, and remember that either of you may begin.

says-yes:
  "yes":
    - The cards expect a warm answer.
    - "{{ person.nom | capitalize }} looks likely to say yes."
  almost:
    - The answer looks warm, if a little cautious.
    - A yes looks within reach.
  not-yet:
    - "{{ person.nom | capitalize }} may not be ready to answer."
    - It looks early for a clear yes.
    - A yes from {{ person.obj }} looks likely to need time.
  "no":
    - The cards do not promise the answer you want.
    - The answer may not be the one you hope for.
    - The cards would not count on a yes.
  event: an answer
  advice: Ask simply, in a way that leaves either answer easy to give.

second-date:
  "yes":
    - Another meeting looks likely.
    - The cards see you two meeting again.
  almost:
    - Another meeting looks possible, if someone suggests it.
    - You may well meet again, after a pause.
  not-yet:
    - The next meeting looks slow to arrange.
    - It may be a while before you meet.
    - Another meeting does not look close yet.
  "no":
    - The cards do not promise another meeting.
    - There may be no further meeting for now.
    - Meeting again looks unlikely for now.
  event: another meeting
  advice: One suggestion with a day and a place in it will tell you plenty.

date-well:
  "yes":
    - The date looks set to go well.
    - The cards see an easy, warm meeting.
  almost:
    - The date should go well, once the nerves pass.
    - The date looks promising, after a shy start.
  not-yet:
    - One date may not be enough to tell.
    - The date may be slow to warm up.
    - The date may leave things undecided.
  "no":
    - The cards do not promise sparks this time.
    - The date may not be all you hope.
    - The date looks more polite than thrilling.
  event: the date
  quick: true
  advice: Choose somewhere you can hear each other, and notice whether you enjoy yourself.

in-touch:
  "yes":
    - "{{ person.nom | capitalize }} looks likely to get in touch."
    - The cards see word coming from {{ person.obj }}.
  almost:
    - Word looks likely, though later than you would like.
    - "{{ person.nom | capitalize }} seems close to getting in touch."
  not-yet:
    - You may have to wait a little longer to hear from {{ person.obj }}.
    - "{{ person.nom | capitalize }} does not seem ready to talk yet."
    - A message from {{ person.obj }} does not look close yet.
  "no":
    - The cards do not promise word from {{ person.obj }}.
    - As things stand, {{ person.nom }} looks likely to stay quiet.
    - "{{ person.nom | capitalize }} looks unlikely to get in touch for now."
  event: word from {{ person.obj }}
  advice: Put the phone in another room for an evening; a message will keep.

still-loves:
  "yes":
    - The cards suggest the feeling is still there.
    - "{{ person.its | capitalize }} love for you still seems to be there."
  almost:
    - The love still seems to be there, even on tired days.
    - There still seems to be love, even if it seldom shows.
  not-yet:
    - "{{ person.its | capitalize }} feelings look too tangled to read yet."
    - The cards cannot yet tell how {{ person.nom }} feels now.
    - The cards cannot tell yet how much love remains.
  "no":
    - The cards cannot say for sure how {{ person.nom }} feels now.
    - The cards cannot speak for {{ person.its }} heart as things stand.
    - The cards cannot promise that {{ person.its }} love is unchanged.
  advice: Notice what {{ person.nom }} does on ordinary days; it says more than one hard evening.

loves-me:
  "yes":
    - The cards see real feeling for you.
    - "{{ person.its | capitalize }} feelings for you look real."
  almost:
    - There seems to be feeling, not all of it spoken.
    - The cards see warmth that may still deepen.
  not-yet:
    - It seems too soon to call it love.
    - The cards cannot read {{ person.its }} heart just yet.
    - The cards cannot tell yet whether {{ person.nom }} loves you.
  "no":
    - The cards cannot say for sure that {{ person.nom }} loves you.
    - The cards cannot vouch for {{ person.its }} feelings as things stand.
    - The cards see no clear sign of love just now.
  advice: Notice how you are treated on ordinary days, and how you feel afterwards.

more-than-friends:
  "yes":
    - The cards see room for more than friendship.
    - This looks able to grow into something more.
  almost:
    - There seems to be a spark under the friendship.
    - It could become more, if one of you says so.
  not-yet:
    - For now it looks like friendship.
    - It seems early to call it more.
    - The friendship does not look ready to become more.
  "no":
    - The cards see friendship here, and promise no more.
    - As things stand, it looks likely to stay a friendship.
    - More than friendship looks unlikely for now.
  event: a change between you
  advice: Suggest something for just the two of you, and see how it feels.

notices:
  "yes":
    - You seem to have been noticed.
    - The cards suggest that you catch {{ person.its }} eye.
  almost:
    - "{{ person.nom | capitalize }} seems aware of you, from a distance."
    - You may have been noticed more than you think.
  not-yet:
    - "{{ person.its | capitalize }} attention seems elsewhere for now."
    - "{{ person.nom | capitalize }} may not have had the chance yet."
    - "{{ person.nom | capitalize }} does not seem to have noticed you yet."
  "no":
    - The cards do not promise {{ person.its }} attention.
    - "{{ person.nom | capitalize }} may not notice you unless you two talk."
    - The cards would not count on being noticed by chance.
  event: a sign of interest
  advice: A hello and one real question do more than a month of glances.

likes-me:
  "yes":
    - The cards suggest that {{ person.nom }} likes you.
    - The interest looks mutual to the cards.
  almost:
    - There seems to be interest, cautiously shown.
    - "{{ person.nom | capitalize }} seems to like you, but may be shy of showing it."
  not-yet:
    - It seems too early to read {{ person.its }} feelings.
    - The cards cannot tell yet what {{ person.nom }} feels.
    - The cards cannot tell yet whether {{ person.nom }} likes you.
  "no":
    - The cards cannot promise that the feeling is shared.
    - The cards do not see clear interest, as things stand.
    - The cards would not count on {{ person.its }} interest for now.
  advice: Notice who starts the conversations, and whether plans get a date.

serious:
  "yes":
    - This looks like something that is meant seriously.
    - The cards see this becoming something solid.
  almost:
    - It looks likely to grow serious, at its own pace.
    - It seems to be meant seriously, even if that has not been said.
  not-yet:
    - It seems too early for promises.
    - It is not clear yet how serious this is.
    - It does not look serious just yet.
  "no":
    - The cards do not promise commitment as things stand.
    - The cards cannot vouch for serious intentions here.
    - Commitment looks unlikely for the present.
  event: a commitment
  advice: Say what you are looking for, and listen to the whole answer.

live-together:
  "yes":
    - A shared home looks promising for you two.
    - The cards see you under one roof.
  almost:
    - Living together looks workable, with some ground rules.
    - A shared home seems close.
  not-yet:
    - It looks early for living together.
    - A shared home seems a little way off.
    - Living together looks like a later step.
  "no":
    - The cards do not promise a shared home for now.
    - Living together looks difficult as things stand.
    - Living together looks unlikely just now.
  event: a shared home
  slow: true
  advice: Talk about money, chores and time alone before anyone packs a box.

the-one:
  "yes":
    - The cards see a good match here.
    - You two look well suited.
  almost:
    - You look well matched, with one difference to mind.
    - You two seem to suit each other in most ways.
  not-yet:
    - It seems too soon to know whether this is the one.
    - The match has not been tested enough to tell.
    - The cards cannot yet call this the right match.
  "no":
    - The cards are not sure of this match.
    - The cards see real differences between you.
    - The cards cannot promise that this is your match.
  advice: Ask yourself whether you like who you are in {{ person.its }} company.

forgiven:
  "yes":
    - Forgiveness looks within reach for you.
    - The cards see the hurt softening.
  almost:
    - Forgiveness seems likely, though not forgetting.
    - The hurt seems to be easing, slowly.
  not-yet:
    - The hurt seems too fresh for that.
    - Forgiveness looks likely to need more time.
    - It looks too soon to be forgiven.
  "no":
    - The cards do not promise forgiveness for now.
    - This hurt does not look quick to mend.
    - The cards would not count on quick forgiveness.
  event: forgiveness
  advice: One apology with no excuse attached is enough; after that, allow time.

angry:
  "yes":
    - The cards see no lasting grudge.
    - There seems less ill feeling than you fear.
  almost:
    - Any annoyance looks small and passing.
    - Any hard feelings look likely to blow over.
  not-yet:
    - Any bad mood may have nothing to do with you.
    - The cards cannot read this mood yet.
    - The cards cannot tell yet whether there is a grudge.
  "no":
    - The cards cannot tell you that nobody is annoyed.
    - The cards cannot assure you that all is well.
    - The cards cannot rule out some hurt feelings.
  advice: Ask once, lightly, whether everything is all right, and believe the answer.

make-up:
  "yes":
    - The cards see you making it up.
    - Peace looks likely between you two.
  almost:
    - Peace looks close, if someone speaks first.
    - You seem most of the way to making up.
  not-yet:
    - Feelings seem too raw for making up just yet.
    - Making up looks likely to take more time.
    - It looks too soon to make up.
  "no":
    - The cards do not see a quick peace.
    - The cards do not see you making up just yet.
    - Making up looks unlikely as things stand.
  event: a reconciliation
  advice: Work out which part was yours, and which part you need to have heard.

spark:
  "yes":
    - Things look set to grow warmer between you.
    - The cards see better days for you two.
  almost:
    - It can get better, with effort from both.
    - You two look close to feeling like a couple again.
  not-yet:
    - The hard stretch does not look over yet.
    - Things look slow to ease between you.
    - The relationship looks likely to need more time to warm.
  "no":
    - The cards do not see this mending by itself.
    - As things stand, the same trouble looks likely to return.
    - The cards promise no quick change between you.
  event: a warmer spell
  advice: Pick a calm hour, and each name one thing that you miss.

we-last:
  "yes":
    - The cards see you two lasting.
    - What you two have looks built to hold.
  almost:
    - You two can last, if one thing is seen to.
    - The bond looks sound, though it needs tending.
  not-yet:
    - It is too soon to say whether you two will last.
    - Something needs sorting out before the cards can promise.
    - The cards cannot yet say that the relationship will last.
  "no":
    - As things stand, the cards make no promises about your future together.
    - The cards cannot promise that you two will last without some change.
    - The relationship looks under strain, though nothing is decided.
  advice: Ask each other what one change would make the next month easier.

get-together:
  "yes":
    - The cards see a real chance for you two.
    - You two look likely to become a couple.
  almost:
    - There is a chance, if someone takes a step.
    - You two seem close to getting together.
  not-yet:
    - It looks too early for you two.
    - A romance between you does not look ready to begin.
    - Being together does not look close yet.
  "no":
    - The cards do not see you two as a couple, as things stand.
    - This may not turn into a relationship.
    - You two look unlikely to pair up for now.
  event: a beginning for you two
  advice: Spend some ordinary time together, and see whether the effort runs both ways.

not-alone:
  "yes":
    - The cards do not see you left alone.
    - The cards see company ahead for you.
  almost:
    - Company looks nearer than it feels.
    - This solitary stretch looks likely to end.
  not-yet:
    - You may be on your own a little longer, but not for ever.
    - Company may be slow in coming, but the cards still expect it.
    - The cards see you on your own for now, but not for good.
  "no":
    - The cards see no partner just now, but that can change.
    - The cards show no quick change, but nothing permanent either.
    - The cards promise nobody soon, but they do not see you always alone.
  event: good company
  advice: Join one thing that meets every week; familiar faces are how most closeness starts.

meet-someone:
  "yes":
    - The cards see someone new ahead.
    - Love looks to be on its way.
  almost:
    - A meeting looks likely, given half a chance.
    - Love seems near, perhaps where you are not looking.
  not-yet:
    - Love looks likely to take a little longer.
    - The meeting seems some way off yet.
    - New love looks later rather than soon.
  "no":
    - The cards show no new love just now.
    - A new relationship looks unlikely just for now.
    - The cards do not promise a meeting just now.
  event: a new love
  advice: Accept one invitation this month that would usually be turned down.

approve:
  "yes":
    - The cards expect a warm welcome.
    - The family looks likely to come round.
  almost:
    - Approval looks likely, after some looking over.
    - The welcome may start cool and warm up.
  not-yet:
    - Acceptance looks likely to take time.
    - The family does not seem won over yet.
    - The family's approval does not look close yet.
  "no":
    - The cards do not promise approval for now.
    - The welcome may be cooler than you hope.
    - The family looks unlikely to approve straight away.
  event: their approval
  advice: Keep the first meetings short, and give everyone something to do.

driving-test:
  "yes":
    - The cards expect a pass in the driving test.
    - The cards see the driving test being passed.
  almost:
    - A pass looks within reach, with steady nerves.
    - It looks like a narrow pass.
  not-yet:
    - The licence may need more practice first.
    - A few more lessons may be needed for a pass.
    - A pass may take a little more time behind the wheel.
  "no":
    - The cards do not promise a pass this time.
    - The licence may take another attempt.
    - The driving test looks hard to pass this time.
  event: the licence
  advice: Give the next practice to the manoeuvre that gets avoided.

thesis:
  "yes":
    - The thesis looks set to get through.
    - The cards see the thesis finished and accepted.
  almost:
    - The thesis should get through, with corrections.
    - Finishing the thesis looks within reach.
  not-yet:
    - The thesis seems to need another draft.
    - Finishing looks likely to take longer than planned.
    - The thesis does not look ready yet.
  "no":
    - The cards do not promise a finished thesis on the present plan.
    - As it stands, the thesis looks like a struggle.
    - The thesis looks unlikely to go through unchanged.
  event: the finished thesis
  slow: true
  advice: Get the roughest chapter in front of the supervisor this week.

scholarship:
  "yes":
    - The scholarship looks within reach.
    - The cards favour the award.
  almost:
    - The award looks possible, in a close field.
    - The scholarship seems near, though not secure.
  not-yet:
    - The funding may come in a later round.
    - The award looks slow to be decided.
    - The scholarship does not look close yet.
  "no":
    - The cards do not promise this award.
    - The money may have to come from elsewhere.
    - This scholarship looks unlikely as things stand.
  event: the award
  advice: Find two smaller funds with later deadlines, and apply to those too.

stay-enrolled:
  "yes":
    - The place looks safe, say the cards.
    - The cards see the studies carrying on.
  almost:
    - The place looks safe, if the gaps are closed.
    - The place on the course should be safe, with some catching up.
  not-yet:
    - The matter does not look settled yet.
    - There is ground to make up first.
    - The place on the course does not look secure yet.
  "no":
    - The cards cannot promise the place as things stand.
    - Keeping the place on the course may take real work.
    - Staying on the course looks likely to take real work.
  advice: Ask the tutor exactly what is owed, and by what date.

get-in:
  "yes":
    - The cards see a place being offered.
    - Getting in looks likely.
  almost:
    - A place looks within reach, though it is close.
    - The chances look good, if not certain.
  not-yet:
    - A place may come later than hoped.
    - The offer looks slow in coming.
    - Getting in does not look settled yet.
  "no":
    - The cards do not promise this particular place.
    - The offer may come from somewhere other than the first choice.
    - Getting in looks difficult this time.
  event: an offer of a place
  advice: Check every deadline, and keep a second choice that would be a pleasure too.

grades:
  "yes":
    - The marks look set to be good.
    - The cards expect results to be pleased with.
  almost:
    - The marks look close to what is wanted.
    - The results look good, with one weaker spot.
  not-yet:
    - The marks may need another push.
    - The results do not look there just yet.
    - The marks wanted look likely to need more work.
  "no":
    - The marks may be lower than hoped.
    - The cards do not promise top marks this time.
    - The hoped-for marks look a stretch this time.
  event: the results
  advice: Find where the last marks were lost; they are the cheapest to win back.

graduate:
  "yes":
    - The cards see the course being completed.
    - Graduation looks safely on its way.
  almost:
    - The finish looks likely, after a hard stretch.
    - The end of the course is within reach.
  not-yet:
    - The finish may come later than planned.
    - There seems more to do before graduating.
    - Graduation does not look close yet.
  "no":
    - The cards do not promise a finish on schedule.
    - The present pace may not be enough.
    - Graduating on time looks difficult as things stand.
  event: graduation
  slow: true
  advice: List what is still owed, and start with the oldest piece.

pass-exam:
  "yes":
    - The cards expect a pass.
    - It looks like a pass.
  almost:
    - A pass looks within reach, with little to spare.
    - It looks like a narrow pass.
  not-yet:
    - A pass seems to need more preparation.
    - The revision does not look enough for a pass yet.
    - The exam looks likely to need more work first.
  "no":
    - The cards do not promise a pass as things stand.
    - On present form, passing looks a struggle.
    - The exam looks hard to pass as things stand.
  event: a pass
  advice: One past paper against the clock will show what is left to learn.

interview:
  "yes":
    - The interview looks like a success.
    - The cards see a good impression made.
  almost:
    - The interview looks good, with one awkward moment.
    - The impression looks favourable, if not decisive.
  not-yet:
    - One interview may not settle it.
    - They may want more before deciding.
    - The interview looks likely to leave things open.
  "no":
    - This interview may not be the one.
    - The cards do not promise that this interview brings an offer.
    - The interview looks unlikely to clinch it.
  event: the interview
  quick: true
  advice: Keep three short stories of good work ready; they serve for any interview.

hear-back:
  "yes":
    - An answer looks to be on its way.
    - The cards expect them to be in touch.
  almost:
    - An answer looks likely, after a delay.
    - They should reply, perhaps with a nudge.
  not-yet:
    - They look likely to take their time.
    - The answer does not seem ready yet.
    - Hearing back looks likely to take a while.
  "no":
    - The cards do not promise a reply.
    - There may be no reply to this one.
    - The cards would not count on hearing back.
  event: an answer
  quick: true
  advice: One short, polite note after a week is never held against anyone.

get-part:
  "yes":
    - The part looks within reach.
    - The cards favour this audition.
  almost:
    - The audition looks good for the shortlist at least.
    - The part seems close, in a strong field.
  not-yet:
    - The right part may be a later one.
    - They do not seem to have decided.
    - The part does not look settled yet.
  "no":
    - This part may go elsewhere.
    - The cards do not promise this part.
    - The part looks unlikely this time.
  event: the part
  advice: Prepare the opening ten seconds best, and line up the next audition regardless.

pay-rise:
  "yes":
    - A rise looks likely.
    - The cards see better pay coming.
  almost:
    - A rise looks possible, if smaller than hoped.
    - Better pay seems close, for the asking.
  not-yet:
    - The rise looks likely to come later.
    - The money for a rise does not seem to be there yet.
    - It looks too soon for a rise.
  "no":
    - The cards do not promise a rise as things stand.
    - The pay looks likely to stay put for now.
    - A rise looks unlikely for now.
  event: a rise
  advice: Write down three results with numbers on them, and the going rate for the job.

bonus:
  "yes":
    - The bonus looks likely to come through.
    - The cards see something extra coming.
  almost:
    - A bonus looks likely, if a modest one.
    - Something extra seems close.
  not-yet:
    - The bonus looks likely to be late.
    - The bonus does not seem decided yet.
    - The bonus looks like a longer wait.
  "no":
    - The cards would not count on the bonus.
    - The bonus may disappoint this time.
    - A bonus looks unlikely this time.
  event: the bonus
  advice: Plan the month without it, and let it be a pleasure if it comes.

promotion:
  "yes":
    - The promotion looks likely.
    - The cards see a step up.
  almost:
    - The step up looks close, though not sealed.
    - Promotion is within reach, with a push.
  not-yet:
    - The promotion may come in a later round.
    - The step up does not seem ready yet.
    - It looks too soon for promotion.
  "no":
    - The cards do not promise promotion this time.
    - The step up looks blocked as things stand.
    - Promotion looks unlikely for now.
  event: the promotion
  advice: Ask what exactly the next grade requires, and get the answer in writing.

probation:
  "yes":
    - The trial period looks likely to end well.
    - The cards see the job made permanent.
  almost:
    - The job should be confirmed, with a comment or two.
    - The place looks nearly secure.
  not-yet:
    - They may want longer to decide.
    - Being kept on does not look settled yet.
    - Passing the trial period does not look certain yet.
  "no":
    - The cards cannot promise a permanent post as things stand.
    - Passing the trial period may take extra effort.
    - Passing the trial period does not look assured.
  event: confirmation
  advice: Ask for an honest review now, while there is time to use it.

contract:
  "yes":
    - The contract looks likely to be renewed.
    - The cards see the work continuing.
  almost:
    - Renewal looks likely, perhaps on new terms.
    - It should be renewed, at the last minute.
  not-yet:
    - The decision looks likely to be put off.
    - Renewal does not seem settled yet.
    - The contract looks likely to be left undecided for now.
  "no":
    - The cards do not promise a renewal.
    - The contract may simply run out.
    - Renewal of the contract looks doubtful for now.
  event: the renewal
  advice: Ask when the decision is made, and keep one other iron warm.

keep-job:
  "yes":
    - The job looks safe.
    - The cards see no sign of the job being lost.
  almost:
    - The job looks safe, though things may shift.
    - The job should be safe, despite an uneasy spell.
  not-yet:
    - Things at work do not look settled yet.
    - The cards cannot call the job secure just yet.
    - The future of the job looks undecided for now.
  "no":
    - The cards cannot promise that nothing changes at work.
    - The job looks uncertain, though nothing is decided.
    - The cards cannot call the job safe as things stand.
  advice: Ask how things stand, and bring the CV up to date for peace of mind.

get-job:
  "yes":
    - The job looks within reach.
    - The cards see an offer coming.
  almost:
    - There is a real chance of getting the job.
    - The offer seems near, though not sealed.
  not-yet:
    - The decision looks likely to take longer.
    - An offer does not seem ready yet.
    - The job does not look decided yet.
  "no":
    - This one may go to someone else.
    - The cards do not promise a job offer this time.
    - This job looks unlikely as things stand.
  event: an offer
  advice: Keep one more application moving while this one is decided.

find-job:
  "yes":
    - The cards see work coming.
    - The job hunt looks likely to end well.
  almost:
    - Work looks near, perhaps not where expected.
    - The search seems close to paying off.
  not-yet:
    - The search looks likely to run a while longer.
    - The right job seems a little way off.
    - A new job looks later rather than soon.
  "no":
    - The present search may need a new approach.
    - The cards do not promise a job quickly.
    - Finding a job may take a while, and a change of approach.
  event: a new job
  advice: Tell three people exactly what is wanted; jobs often travel by word of mouth.

new-job-suits:
  "yes":
    - The new job looks like a good fit.
    - The cards see you doing well there.
  almost:
    - The new job should suit you, after an awkward start.
    - The fit looks good, with some adjusting.
  not-yet:
    - It may take a while to feel like yours.
    - It seems too early to judge the fit.
    - The new job looks slow to feel comfortable.
  "no":
    - The job may not be all it promised.
    - The cards are unsure of the fit.
    - The new job may not suit you as hoped.
  event: a new job
  advice: Ask your questions in the first month, while everyone expects them.

appreciated:
  "yes":
    - Your work seems to be valued.
    - The cards suggest that you are well thought of.
  almost:
    - You seem valued more than you are told.
    - People seem to think well of you, even if they seldom say so.
  not-yet:
    - Your work may not have been seen yet.
    - Recognition looks slow in coming.
    - Being valued at work looks likely to take time.
  "no":
    - The cards do not promise recognition as things stand.
    - Your work may not be getting its due.
    - The cards would not wait for praise at work.
  event: recognition
  advice: Send a short note of what you finished this month; people forget.

deadline:
  "yes":
    - It looks likely to be done in time.
    - The cards see the deadline met.
  almost:
    - It should be done, with little to spare.
    - The deadline looks tight but possible.
  not-yet:
    - It seems to need more time than it has.
    - The finish looks later than planned.
    - The work does not look on schedule yet.
  "no":
    - The deadline looks doubtful on the present plan.
    - The cards do not promise it all in time.
    - Finishing in time looks unlikely at this pace.
  event: the finish
  advice: Decide today what can be left out, and warn early whoever is waiting.

presentation:
  "yes":
    - The presentation looks set to go down well.
    - The cards see the audience won over.
  almost:
    - It should go well, after a nervous start.
    - It looks good, with one hard question.
  not-yet:
    - It seems to need another rehearsal.
    - The audience may need longer to be convinced.
    - The presentation does not look ready yet.
  "no":
    - The cards do not promise an easy audience.
    - The presentation may not convince as it stands.
    - The presentation looks hard going as it stands.
  advice: Say the first minute aloud three times, and cut one slide.

deal:
  "yes":
    - The deal looks likely to go through.
    - The cards see the deal being signed.
  almost:
    - The deal looks close, with a point to settle.
    - Agreement seems near, at a small price.
  not-yet:
    - The deal looks likely to drag on.
    - The other side does not seem ready.
    - The deal does not look ready to sign.
  "no":
    - The cards do not promise this deal.
    - On these terms the deal looks doubtful.
    - The deal looks unlikely as things stand.
  event: the signature
  advice: Find out what the other side still needs, and put each agreed point in writing.

clients:
  "yes":
    - The cards see customers coming.
    - Trade looks likely to pick up.
  almost:
    - Customers look likely, a few at a time.
    - Trade should grow, though slowly.
  not-yet:
    - The quiet spell may last a little longer.
    - Trade looks slow to build.
    - New customers look likely to take time.
  "no":
    - The cards do not promise more trade as things stand.
    - Finding customers may take a different approach.
    - A rush of customers looks unlikely for now.
  event: new customers
  advice: Ask the last three happy customers who else might need the same.

published:
  "yes":
    - The cards see the work finding its readers.
    - Publication looks within reach.
  almost:
    - It looks close, after another revision.
    - A yes seems possible, among some refusals.
  not-yet:
    - Publication may take more time and more submissions.
    - Publication looks some way off yet.
    - It looks too soon for publication.
  "no":
    - The cards do not promise publication this time.
    - The work may not find a publisher as it stands.
    - Publication looks unlikely on this attempt.
  event: publication
  slow: true
  advice: Send it to several places at once, and begin the next piece.

audience:
  "yes":
    - The cards see an audience gathering.
    - It looks likely to catch on.
  almost:
    - It should grow, more steadily than suddenly.
    - An audience seems to be forming.
  not-yet:
    - The audience looks slow to gather.
    - It seems early to expect a crowd.
    - A wider audience looks some way off.
  "no":
    - The cards do not promise a crowd.
    - It may stay small in its present form.
    - A large audience looks unlikely for now.
  event: a wider audience
  slow: true
  advice: Look at which piece people passed on, and make another like it.

funding:
  "yes":
    - The funding looks likely.
    - The cards see backing on its way.
  almost:
    - Backing looks possible, if less than asked.
    - The funding seems close, with conditions.
  not-yet:
    - The money may come in a later round.
    - The backers do not seem ready yet.
    - The funding does not look close yet.
  "no":
    - The cards do not promise this funding.
    - The backing may have to come from elsewhere.
    - This funding looks unlikely as things stand.
  event: the funding
  advice: Have an outsider read the first page, and say back what it asks for.

business:
  "yes":
    - The business looks likely to do well.
    - The cards see the business getting established.
  almost:
    - The business can work, with a close eye on costs.
    - The venture looks promising, if slow to pay.
  not-yet:
    - The business seems to need more time.
    - It looks early to expect a return.
    - The business does not look ready to pay yet.
  "no":
    - The cards are doubtful of the plan as it stands.
    - The business may need a different plan.
    - The business looks hard going on this plan.
  event: success in the business
  slow: true
  advice: Work out how many sales cover a month, and test that number cheaply.

project:
  "yes":
    - The project looks set to succeed.
    - The cards see the project coming off.
  almost:
    - It should come off, with some trimming.
    - The project looks close to working.
  not-yet:
    - The project seems to need more time.
    - It does not look ready yet.
    - The project does not look near success yet.
  "no":
    - The project looks doubtful in its present form.
    - The cards do not promise success for the project on this plan.
    - The project looks hard going as things stand.
  event: the result
  advice: Name the one part most likely to slip, and see to it first.

career:
  "yes":
    - The cards see a career on the rise.
    - The career prospects look good.
  almost:
    - The career prospects look good, though progress may be uneven.
    - Success looks reachable, a step at a time.
  not-yet:
    - The breakthrough seems some way off.
    - This looks like a time to build skills, with the rewards coming later.
    - The career looks slow to gather pace.
  "no":
    - The present path may not lead to the career hoped for.
    - The cards do not promise success by this route.
    - The cards see no quick rise in this career.
  event: a breakthrough
  slow: true
  advice: Ask someone five years further on what made the difference.

repaid:
  "yes":
    - The money looks likely to come back.
    - The cards expect you to be repaid.
  almost:
    - The money should come back, late or in parts.
    - Repayment looks likely, with a reminder.
  not-yet:
    - The money looks slow to return.
    - Repayment does not seem near yet.
    - Being repaid looks like a longer wait.
  "no":
    - The cards would not count on that money.
    - The money does not look likely to come back without a reminder.
    - Repayment looks unlikely for now.
  event: repayment
  advice: Name the sum and a date in one friendly written message.

mortgage:
  "yes":
    - The cards lean towards approval.
    - The mortgage looks likely to go through.
  almost:
    - Approval looks possible, with more paperwork.
    - It looks close, perhaps for a smaller sum.
  not-yet:
    - The lender may want more time.
    - Approval does not look ready yet.
    - The mortgage looks likely to take longer.
  "no":
    - The cards do not promise that this lender will agree.
    - The mortgage looks doubtful on these figures.
    - The mortgage looks unlikely at the first attempt.
  event: the lender's answer
  advice: The lender reads figures, not cards, so have a broker check them first.

loan:
  "yes":
    - The loan looks likely to be approved.
    - The cards expect the lender to say yes.
  almost:
    - Approval looks possible, on stiffer terms.
    - The loan seems close, with conditions.
  not-yet:
    - The lender may take a while.
    - Approval does not look ready yet.
    - The loan does not look decided yet.
  "no":
    - The cards do not promise this loan.
    - The lender may not agree as things stand.
    - The loan looks unlikely on these terms.
  event: the lender's answer
  quick: true
  advice: Look at the total to be repaid before the monthly figure.

debt-free:
  "yes":
    - The cards see the debt being cleared.
    - The way out of debt looks open.
  almost:
    - It can be cleared, a little behind schedule.
    - The end of the debt looks within reach.
  not-yet:
    - The debt looks likely to take longer.
    - There is some way to go before the debt is cleared.
    - Being clear of debt looks some way off.
  "no":
    - The debt may need a different plan.
    - The cards see no quick way out of the debt.
    - The debt looks unlikely to clear at this pace.
  event: the last payment
  slow: true
  advice: List every debt with its rate; free debt advice can often improve the terms.

refund:
  "yes":
    - The money looks likely to be paid out.
    - The cards favour the claim.
  almost:
    - It should be paid, perhaps not in full.
    - The claim looks good, with some chasing.
  not-yet:
    - The claim looks likely to drag on.
    - The money seems stuck in the queue.
    - The payout does not look close yet.
  "no":
    - The cards do not promise the money back.
    - The claim may not succeed at first asking.
    - A payout looks unlikely without chasing.
  event: the payment
  advice: Keep every receipt and reference number, and chase in writing.

inheritance:
  "yes":
    - The cards see the matter settled fairly.
    - The estate looks likely to be sorted out well.
  almost:
    - It should be settled, with some paperwork.
    - A settlement looks likely, if smaller than imagined.
  not-yet:
    - The matter looks slow to settle.
    - Nothing seems ready to be settled yet.
    - The inheritance looks like a long wait.
  "no":
    - The cards would not build plans on it.
    - The cards do not promise that money.
    - The inheritance looks uncertain as things stand.
  event: a settlement
  slow: true
  advice: Make plans that stand without it, and get the facts from the documents.

paid:
  "yes":
    - The payment looks to be on its way.
    - The cards see the money arriving.
  almost:
    - The money should come, a little late.
    - Payment looks likely, after a reminder.
  not-yet:
    - The payment looks held up.
    - The money does not seem released yet.
    - Being paid looks like a longer wait.
  "no":
    - The cards would not count on it arriving unchased.
    - The payment looks stuck as things stand.
    - Prompt payment looks unlikely.
  event: the payment
  quick: true
  advice: Ask for the exact date it will be sent, and who is sending it.

investment:
  "yes":
    - The cards are cheerful, but they cannot read markets.
    - The cards are hopeful, but that is no financial forecast.
  almost:
    - The cards are mildly hopeful, and know no prices.
    - The cards lean towards a gain, but they know nothing of markets.
  not-yet:
    - The cards show no quick return.
    - The cards see waiting rather than profit.
    - The cards are undecided, and cannot read markets.
  "no":
    - The cards promise no profit here.
    - The cards would not count on a gain.
    - The cards are glum, though they know no prices.
  advice: Buy and sell by the figures, and risk only what you could do without.

sell-home:
  "yes":
    - The cards see a buyer coming.
    - The sale looks likely to go through.
  almost:
    - A sale looks likely, with some give on price.
    - A buyer seems close.
  not-yet:
    - The sale looks likely to take longer.
    - The right buyer does not seem here yet.
    - The home looks slow to sell.
  "no":
    - The cards do not promise a sale on these terms.
    - The home may not sell as things stand.
    - A quick sale looks unlikely.
  event: the sale
  advice: Ask the agent what viewers say on the way out, and mend that.

offer-accepted:
  "yes":
    - The place looks within reach.
    - The cards see you getting the place.
  almost:
    - It looks close, with some haggling left.
    - It should go through, after a small setback.
  not-yet:
    - The answer looks likely to take time.
    - Nothing seems ready to be signed yet.
    - The place does not look secured yet.
  "no":
    - This place may go to someone else.
    - The cards do not promise this particular place.
    - Getting this place looks doubtful as things stand.
  event: the keys
  advice: Fix the top figure in advance, and keep viewing until it is signed.

own-home:
  "yes":
    - The cards see a home being bought.
    - A home to own looks within reach.
  almost:
    - It looks possible, with a compromise or two.
    - Owning a home seems nearer than it feels.
  not-yet:
    - Buying looks some way off yet.
    - The home seems to need more saving first.
    - It looks too soon to buy a home.
  "no":
    - The cards do not see a purchase just now.
    - Buying looks out of reach on the present plan.
    - Buying a home looks unlikely for the present.
  event: a home to own
  slow: true
  advice: Turn the deposit into a monthly figure, and see what date that gives.

keep-home:
  "yes":
    - The home looks secure.
    - The cards see the tenancy holding.
  almost:
    - It should hold, perhaps on new terms.
    - The home looks safe, after a conversation.
  not-yet:
    - The matter does not look settled yet.
    - The cards cannot call it secure just yet.
    - The tenancy looks undecided for now.
  "no":
    - The cards cannot promise that the tenancy stays as it is.
    - Keeping the tenancy may take some talking through.
    - The cards cannot call the tenancy safe as things stand.
  advice: Read the agreement, and ask a housing adviser what notice is due.

find-home:
  "yes":
    - The right place looks likely to turn up.
    - The cards see a new home being found.
  almost:
    - A good place looks near, with one compromise.
    - The search seems close to its end.
  not-yet:
    - The search looks likely to run a while longer.
    - The right place does not seem listed yet.
    - Finding a home looks likely to take longer.
  "no":
    - Finding a home may mean widening the search.
    - The cards do not promise a home on these terms.
    - A quick find looks unlikely in this market.
  event: the right place
  advice: Choose the two things that cannot be given up, and have the papers ready.

renovation:
  "yes":
    - The work looks likely to turn out well.
    - The cards see the work ending well.
  almost:
    - It should turn out well, a little late.
    - The result looks good, and slightly dearer.
  not-yet:
    - The work looks likely to run over.
    - The end of the work seems some way off.
    - The building work does not look near its end.
  "no":
    - The cards do not promise that the work will go to plan.
    - The work may outgrow its estimate.
    - The building work looks unlikely to run smoothly.
  event: the end of the work
  advice: Keep a tenth of the budget back, and agree changes in writing.

afford:
  "yes":
    - The money looks likely to be enough.
    - The cards see the sums working out.
  almost:
    - There should be enough, with little over.
    - It looks tight but manageable.
  not-yet:
    - The sums do not seem to meet just yet.
    - Having enough may take a little longer.
    - There does not look to be enough just yet.
  "no":
    - It looks a stretch as things stand.
    - The cards do not promise that the money stretches.
    - The money looks likely to fall short on this plan.
  event: enough money
  advice: Put the real figures on one page; they are usually kinder than the dread.

save-up:
  "yes":
    - You look likely to reach your savings target.
    - The cards see you saving enough.
  almost:
    - The target looks reachable, a little late.
    - You should get most of the way.
  not-yet:
    - The saving looks likely to take longer.
    - The sum seems some way off yet.
    - The savings do not look there yet.
  "no":
    - The target looks too far at this pace.
    - The cards do not promise the whole sum.
    - Saving it all looks unlikely on this plan.
  event: the full sum
  slow: true
  advice: Move a fixed amount aside on payday, before it can be missed.

sell-thing:
  "yes":
    - A buyer looks likely.
    - The cards see it sold.
  almost:
    - It should sell, for a little less.
    - A buyer seems close, and inclined to haggle.
  not-yet:
    - The buyer looks slow to appear.
    - It may sit a while longer.
    - The sale looks likely to take longer.
  "no":
    - It may not sell at this price.
    - The cards do not promise a buyer for now.
    - A quick sale looks unlikely at this price.
  event: a buyer
  advice: Take better photographs in daylight, and check what similar ones fetched.

rich:
  "yes":
    - The cards see real prosperity ahead.
    - Money looks likely to come your way.
  almost:
    - Comfort looks likelier than a fortune.
    - The cards see you comfortably off, if not rich.
  not-yet:
    - Getting rich looks likely to take a long time.
    - The cards see no fortune coming soon.
    - Riches look a long way off yet.
  "no":
    - The cards show no fortune in view.
    - Riches are not what the cards promise.
    - Great wealth looks unlikely for the present.
  event: prosperity
  slow: true
  advice: Decide what figure would be enough; it is easier to reach than rich.

finances:
  "yes":
    - Money looks likely to get easier.
    - The cards see your finances becoming more secure.
  almost:
    - Things should ease, a little at a time.
    - Your finances look close to improving.
  not-yet:
    - Money looks tight a while longer.
    - The easier stretch seems some way off.
    - Your finances look slow to improve.
  "no":
    - The cards do not see money easing by itself.
    - As things stand, money looks likely to stay tight.
    - The cards promise no quick relief with money.
  event: an easier time with money
  advice: Go through one month's statement, and change the largest thing that you can.

visa:
  "yes":
    - The visa looks likely to be granted.
    - The cards see the visa coming through.
  almost:
    - The visa looks likely, after some paperwork.
    - The visa should come through, with little time to spare.
  not-yet:
    - The visa looks likely to take longer.
    - The decision does not seem near yet.
    - The visa looks like a longer wait.
  "no":
    - The cards do not promise the visa this time.
    - The application may need a second try.
    - The visa looks doubtful on this application.
  event: the visa
  advice: Check each document against the official list, and book only what can be refunded.

residence:
  "yes":
    - The papers look likely to come through.
    - The cards favour the application.
  almost:
    - It looks likely, after one more document.
    - Approval seems close, though slow.
  not-yet:
    - The wait looks likely to go on a while.
    - The decision does not seem near yet.
    - The papers look slow in coming.
  "no":
    - The cards do not promise approval this round.
    - The application may meet an obstacle.
    - The papers look doubtful on this application.
  event: the decision
  slow: true
  advice: Keep copies and dates of everything, and have a qualified adviser look it over.

passport:
  "yes":
    - The passport looks likely to arrive in time.
    - The cards see the passport in hand.
  almost:
    - It should come, with little time to spare.
    - The passport looks close.
  not-yet:
    - The passport looks likely to take longer.
    - The passport seems stuck in the queue.
    - The passport does not look ready yet.
  "no":
    - The cards would not count on the passport arriving in time.
    - The passport may need chasing.
    - The passport looks unlikely to come quickly.
  event: the passport
  advice: Check its status, and ask whether there is a faster service.

on-time:
  "yes":
    - The journey looks likely to run to time.
    - The cards see you getting there on time.
  almost:
    - It should work, with minutes to spare.
    - A small delay at most, say the cards.
  not-yet:
    - Some waiting looks likely.
    - The journey may take a little longer than the timetable says.
    - The journey looks likely to run a little late.
  "no":
    - The cards would not trust the timetable.
    - The journey may not run to plan.
    - A delay looks likelier than not.
  advice: The departure board knows best; leave early and know the next one.

settle:
  "yes":
    - The new place looks likely to suit you.
    - The cards see you feeling at home there.
  almost:
    - You should settle, after a homesick spell.
    - It looks like home, given a few months.
  not-yet:
    - Feeling at home may take a while.
    - Putting down roots there may be slow.
    - Settling in looks likely to take time.
  "no":
    - The place may not be all you picture.
    - The cards do not promise an easy settling in.
    - The new place may not suit you as hoped.
  event: a feeling of home
  slow: true
  advice: Find one place to be a regular, and go at the same hour each week.

move-well:
  "yes":
    - The move looks set to go well.
    - The cards favour the move.
  almost:
    - The move should go well, with a hitch.
    - It looks a good move, if a tiring one.
  not-yet:
    - The move seems to need more preparing.
    - Some arrangements for the move do not look settled yet.
    - The move does not look ready yet.
  "no":
    - The move may be harder than planned.
    - The cards do not promise a smooth move.
    - The move looks hard going on this plan.
  event: the move
  advice: Pack one box for the first night, and confirm every date in writing.

move-happens:
  "yes":
    - The cards see a new address.
    - The move looks likely to happen.
  almost:
    - The move looks likely, a little later than planned.
    - A new address seems close.
  not-yet:
    - The move seems some way off yet.
    - The cards see no departure just yet.
    - It looks too soon for the move.
  "no":
    - The cards show no move for now.
    - As things stand, the cards see no change of address.
    - A move looks unlikely for the present.
  event: the move
  slow: true
  advice: Price the first three months there; a figure turns a wish into a plan.

trip-well:
  "yes":
    - The trip looks like a good one.
    - The cards see a happy journey.
  almost:
    - A good trip, with one change of plan.
    - The trip should go well, small snags aside.
  not-yet:
    - The trip seems to need more planning.
    - It may take a few days to come right.
    - The trip looks slow to come right.
  "no":
    - The trip may not go quite as pictured.
    - The cards do not promise a smooth trip.
    - The trip looks likely to have its snags.
  event: the trip
  advice: Leave one day unplanned, and keep copies of the documents.

travel:
  "yes":
    - The cards see a journey ahead.
    - The trip looks likely to happen.
  almost:
    - The trip looks likely, perhaps on other dates.
    - The journey seems nearly within reach.
  not-yet:
    - The journey may have to wait a while.
    - The cards see no departure just yet.
    - The trip looks later rather than soon.
  "no":
    - The cards do not promise this trip.
    - The journey looks doubtful as things stand.
    - The trip looks unlikely for now.
  event: the journey
  advice: Pick the dates and price them; a trip with dates is half taken.

visit:
  "yes":
    - The visit looks likely to happen.
    - The cards expect the visit to happen.
  almost:
    - A visit looks likely, if a short one.
    - The visit may come, on other dates.
  not-yet:
    - The visit looks likely to be put off.
    - It may be a while before the visit.
    - The visit does not look close yet.
  "no":
    - The cards do not promise a visit.
    - The visit looks doubtful as things stand.
    - A visit looks unlikely for now.
  event: the visit
  advice: Offer two definite dates; they are easier to accept than any time.

get-along:
  "yes":
    - Things look likely to ease between you.
    - The cards see you getting on better.
  almost:
    - It can improve, with a little give.
    - Better terms seem close.
  not-yet:
    - Things look slow to warm up between you.
    - It seems too soon for ease between you.
    - Getting on better looks likely to take time.
  "no":
    - The cards do not see this easing by itself.
    - Getting on may stay difficult for now.
    - The cards do not promise that you will get on better soon.
  event: easier relations
  advice: Try a short spell together with something to do, and leave the old subject alone.

new-friends:
  "yes":
    - The cards see good friends ahead.
    - Friendship looks to be on its way.
  almost:
    - Friends look likely, one at a time.
    - An acquaintance may be close to becoming a friend.
  not-yet:
    - Friendship looks likely to take a little time.
    - The right people seem a little way off.
    - New friends look later rather than soon.
  "no":
    - Making friends may take a change of routine.
    - The cards see few new friends just now, but that can change.
    - The cards do not promise new friends straight away.
  event: a new friendship
  advice: Turning up at the same thing every week does most of the work.

true-friend:
  "yes":
    - The friendship looks genuine.
    - The cards see goodwill towards you.
  almost:
    - The goodwill seems real, if sometimes careless.
    - It looks sound, with something left unsaid.
  not-yet:
    - The cards cannot read this friendship yet.
    - Something seems unsettled, and may be nothing.
    - It is too soon to judge this friendship.
  "no":
    - The cards show strain, and accuse nobody.
    - The cards cannot put this doubt to rest.
    - The cards cannot vouch for this friendship, nor fault it.
  advice: Notice how you feel on the way home from seeing them.

friendship-lasts:
  "yes":
    - The friendship looks likely to last.
    - The cards see this friendship holding.
  almost:
    - The friendship should last, though it may change a little.
    - The friendship looks sound, if it is tended.
  not-yet:
    - The friendship seems to be changing, and is not settled.
    - It looks too soon to say how it settles.
    - The friendship looks unsettled for now.
  "no":
    - The friendship may not stay as it was.
    - The cards see some distance growing for now.
    - The cards cannot promise that the friendship stays close.
  advice: Suggest one small, definite thing to do together.

child-settles:
  "yes":
    - The cards see things settling well.
    - It looks likely to come right.
  almost:
    - It should come right, after an unsettled spell.
    - Things look close to settling.
  not-yet:
    - Settling looks likely to take more time.
    - This stage does not seem over yet.
    - It looks too soon for things to settle.
  "no":
    - The cards see a difficult time, but not a lasting one.
    - It may not settle without some help.
    - The cards do not promise that it settles quickly.
  event: a calmer time
  advice: Ask one easy question while doing something else together, and mostly listen.

parcel:
  "yes":
    - The parcel looks to be on its way.
    - The cards see it arriving safely.
  almost:
    - The parcel should arrive, a little late.
    - The parcel seems close, if unhurried.
  not-yet:
    - The parcel looks held up.
    - It may be a few days more.
    - The parcel looks like a longer wait.
  "no":
    - The cards would not count on the parcel coming soon.
    - The parcel may need chasing.
    - The parcel looks unlikely to come on time.
  event: the parcel
  quick: true
  advice: The tracking number knows more than the cards, and the neighbours may too.

tickets:
  "yes":
    - The tickets look within reach.
    - The cards see you getting in.
  almost:
    - Tickets look possible, if not the best seats.
    - It looks close, so be quick.
  not-yet:
    - Tickets may come in a later release.
    - You may have to wait for returns.
    - The tickets do not look yours just yet.
  "no":
    - The cards do not promise tickets.
    - The tickets may sell out before you get any.
    - Tickets look unlikely this time.
  event: a ticket
  quick: true
  advice: Log in early, and join the official list for returns.

party:
  "yes":
    - It looks like a happy occasion.
    - The cards see it going well.
  almost:
    - It should go well, one small mishap aside.
    - It should go well, once everyone has relaxed.
  not-yet:
    - It may be slow to warm up.
    - The plans do not look settled yet.
    - The occasion looks likely to need more planning.
  "no":
    - It may not go quite as pictured.
    - The cards do not promise a smooth occasion.
    - The occasion looks likely to have its snags.
  advice: Plan one thing fewer, and give someone else a job.

compete:
  "yes":
    - The cards see a result to be proud of.
    - It looks like a winning day.
  almost:
    - A win looks possible, and a good placing likely.
    - A good result seems within reach.
  not-yet:
    - The best result may be a later one.
    - It seems to need more training first.
    - A win looks later rather than now.
  "no":
    - The cards do not promise the prize this time.
    - This one may bring experience rather than a prize.
    - Winning looks unlikely this time.
  event: a win
  advice: Practise the weakest part, and rest the day before.

garden:
  "yes":
    - The cards see things growing well.
    - It looks like a good season.
  almost:
    - Most of it should thrive.
    - Most of the plants should do well, with a loss or two.
  not-yet:
    - Growth looks slow this time.
    - It seems too early to count the crop.
    - The plants look likely to need more time.
  "no":
    - The cards do not promise a prize crop.
    - The plants may not do as well as hoped.
    - The plants look in for a hard season.
  event: the crop
  advice: A finger in the soil will tell you more than the cards can.

fixed:
  "yes":
    - The cards expect it to work.
    - The cards expect it to hold up.
  almost:
    - It should manage, at a price.
    - It looks fixable, with some fuss.
  not-yet:
    - The repair looks likely to take longer.
    - It may need a second look.
    - It does not look mended just yet.
  "no":
    - The cards would not rely on it.
    - It may be past an easy fix.
    - The cards do not promise that it keeps going.
  event: the repair
  quick: true
  advice: A mechanic or repairer knows more; get the estimate before the work.

lose-weight:
  "yes":
    - The cards see steady habits paying off.
    - You look likely to see results for your efforts.
  almost:
    - Progress looks likely, at a gentle pace.
    - You should get there, though more slowly than you would like.
  not-yet:
    - Progress towards your goal looks slow, which is usual.
    - It seems too early to tell whether you will reach your goal.
    - Results look likely to take more time.
  "no":
    - The present plan may not get you all the way to your goal.
    - The cards do not promise that you will reach your goal quickly.
    - Quick results look unlikely, as they mostly are.
  event: a change you can feel
  slow: true
  advice: Choose one kind habit that you could keep for a year.

quit-habit:
  "yes":
    - The cards see the habit losing its grip.
    - Giving up looks within reach.
  almost:
    - It looks possible, with a slip or two.
    - The habit seems close to breaking.
  not-yet:
    - It may take more than one attempt.
    - Breaking the habit looks likely to take more time.
    - Giving up looks likely to take longer.
  "no":
    - Willpower alone may not be enough this time.
    - The cards do not promise it without help.
    - Giving up looks hard to do alone.
  event: freedom from the habit
  advice: A pharmacist or a stop-smoking service improves the odds considerably.

wish:
  "yes":
    - The wish looks likely to be granted.
    - The cards favour your wish.
  almost:
    - The wish looks close, if slightly altered.
    - Most of the wish seems within reach.
  not-yet:
    - The wish looks likely to take longer.
    - Your wish seems delayed rather than refused.
    - It looks too soon for your wish.
  "no":
    - The cards do not grant this wish as it stands.
    - The wish may not come in this form.
    - Your wish looks unlikely as things stand.
  event: what you wish for
  advice: Find the one part of it that is in your own hands.

good-day:
  "yes":
    - It looks like a good one.
    - The cards see it going well.
  almost:
    - Good on the whole, with one snag.
    - It should go well enough.
  not-yet:
    - It may be slow to come right.
    - It looks mixed, and better later.
    - It looks middling rather than good.
  "no":
    - It may ask for some patience.
    - The cards do not promise an easy one.
    - It looks like one to take gently.
  advice: Put one thing you enjoy into it on purpose.

good-year:
  "yes":
    - It looks like a good year.
    - The cards see a kind year ahead.
  almost:
    - A good year on the whole, say the cards.
    - The year looks good, with one harder spell.
  not-yet:
    - The year may be slow to get going.
    - It looks like a year of groundwork.
    - The year looks better later than early.
  "no":
    - The year may be hard work at first.
    - The cards do not promise an easy year.
    - The year looks demanding rather than lucky.
  advice: Choose one thing that you want to be true by its end.

luck:
  "yes":
    - Luck looks to be on your side.
    - The cards see your luck improving.
  almost:
    - Some luck looks likely, if you give it a chance.
    - A little luck looks likely.
  not-yet:
    - Better luck may take a while to come.
    - The lucky stretch looks a little way off.
    - Your luck does not look likely to turn just yet.
  "no":
    - The cards would not lean on luck just now.
    - This looks like a time for care over luck.
    - The cards do not promise luck this time.
  event: a stroke of luck
  advice: "Give luck more chances: one more question asked, one more door tried."

right-path:
  "yes":
    - You look to be on the right road.
    - The cards like the way you are heading.
  almost:
    - The direction looks right, with a small correction.
    - You seem close to finding the direction that suits you.
  not-yet:
    - It seems too early to see where this leads.
    - It is not clear yet whether this direction suits you.
    - The cards cannot yet call this the right path.
  "no":
    - The cards suggest thinking again about your direction.
    - Your present direction may not give you all that you want.
    - The cards are doubtful of the present direction.
  event: a clear direction
  advice: For a week, note which hours you would gladly have again.

happy:
  "yes":
    - The cards see happiness ahead.
    - Good days look to be coming.
  almost:
    - Happiness seems nearer than it feels.
    - The cards see you growing more content, little by little.
  not-yet:
    - Brighter days may be slow in coming, but they do come.
    - This heavy stretch may need a little longer.
    - Happier times look slow to come, but they are not ruled out.
  "no":
    - The cards see a hard time now, but not for ever.
    - Happiness may come in a different way than you expect.
    - The cards promise no quick happiness, and rule none out.
  event: a happier time
  advice: Tell one person how things really are, and plan one small good thing.

better:
  "yes":
    - Things look set to get better.
    - The cards see this coming right.
  almost:
    - Things should ease, a little at a time.
    - The turn for the better seems close.
  not-yet:
    - It may take a while longer to ease.
    - Better times may be slow in coming, but they do come.
    - Things look likely to improve slowly rather than soon.
  "no":
    - The cards see no quick fix, though things can still improve.
    - This may need some help before it eases.
    - The cards expect this to get better only slowly.
  event: a turn for the better
  advice: Pick the smallest thing that is weighing on you, and ask someone to help.

good-news:
  "yes":
    - Good news looks to be coming.
    - The cards expect welcome news.
  almost:
    - The news looks mostly good.
    - Welcome news seems close.
  not-yet:
    - The news looks slow in coming.
    - There may be more waiting first.
    - Good news does not look close yet.
  "no":
    - The cards do not promise the news you want.
    - The news may be mixed.
    - The cards would not count on good news just now.
  event: good news
  advice: Find out when to expect word, and make other plans until then.

change:
  "yes":
    - The cards see change coming.
    - Things look ready to move.
  almost:
    - Change seems close, and small at first.
    - Something looks about to shift.
  not-yet:
    - Things look likely to stay put a little longer.
    - The change seems to be some way off still.
    - It looks too soon for a change.
  "no":
    - The cards do not see it changing by itself.
    - As things stand, little looks likely to move.
    - A big change looks unlikely for now.
  event: a change
  advice: Alter one small thing in your week, and see what follows it.

future:
  "yes":
    - The cards see a future for you two.
    - This relationship looks to be going somewhere.
  almost:
    - There is a future here, with some work.
    - The prospects look good, if not effortless.
  not-yet:
    - It seems too soon to see where this goes.
    - Your future together is not settled yet.
    - The cards cannot yet promise you two a future.
  "no":
    - The cards do not promise a future as things stand.
    - Something would have to change for this to grow.
    - A future together looks doubtful without some change.
  advice: Ask yourself whether you want it as it is, or only as it might become.

changes:
  "yes":
    - The cards see room for change, if {{ person.nom }} wants it.
    - Change looks possible, and has to be {{ person.its }} own.
  almost:
    - A small change looks likelier than a great one.
    - "{{ person.nom | capitalize }} may shift a little, slowly."
  not-yet:
    - The cards see no change just yet.
    - "{{ person.nom | capitalize }} does not look ready to change."
    - Any change in {{ person.obj }} looks slow in coming.
  "no":
    - The cards would not count on {{ person.its }} changing.
    - As things stand, {{ person.nom }} looks likely to stay the same.
    - "{{ person.nom | capitalize }} looks unlikely to change for now."
  advice: Go by what {{ person.nom }} does over months, and decide what you need either way.

love-luck:
  "yes":
    - Your love life looks set to improve.
    - The cards see better luck in love.
  almost:
    - Your love life looks close to picking up.
    - Luck in love seems near, with a little effort.
  not-yet:
    - Your love life looks slow to pick up.
    - Better luck in love seems to need more time.
    - It looks a little early for a change in love.
  "no":
    - The cards see a quiet time in love, not a lasting one.
    - The cards promise no quick change in love.
    - Your love life looks likely to stay quiet for now.
  event: a better time in love
  advice: Notice what your happiest evenings had in common, and arrange more of those.

pleased:
  "yes":
    - It looks likely to go down well.
    - The cards expect it to please.
  almost:
    - It should please, more than is shown.
    - It looks welcome, after the first surprise.
  not-yet:
    - The pleasure may take a while to show.
    - It may not be appreciated straight away.
    - It may need a second look to be liked.
  "no":
    - The cards do not promise the reaction you hope for.
    - It may not be quite to their taste.
    - The response may be quieter than you hope.
  advice: Add a few words of your own; those are seldom the wrong size.

invited:
  "yes":
    - An invitation looks likely.
    - The cards expect you to be asked.
  almost:
    - You should be asked, perhaps late.
    - An invitation looks possible, with a hint.
  not-yet:
    - The invitation looks slow in coming.
    - It seems that nobody has decided yet.
    - The invitation may be for a later occasion.
  "no":
    - The cards do not promise an invitation this time.
    - You may not be asked on this occasion.
    - The cards would not count on an invitation.
  event: an invitation
  quick: true
  advice: Let it be known that you are free, or suggest something yourself.

granted:
  "yes":
    - The answer looks likely to be yes.
    - The cards expect it to be allowed.
  almost:
    - It should be allowed, with a condition.
    - A yes looks within reach, if asked for well.
  not-yet:
    - The permission looks slow in coming.
    - The request does not look decided yet.
    - The request may need asking twice.
  "no":
    - The cards do not promise a yes to this request.
    - The request may be turned down as it stands.
    - A yes looks unlikely this time.
  event: the go-ahead
  advice: A request is easiest to grant when it is early, exact and offers something back.

case:
  "yes":
    - The cards lean your way, though they are no judge.
    - The cards are hopeful about the case.
  almost:
    - The cards see a partial win, or a settlement.
    - The case looks close, and leaning your way.
  not-yet:
    - The case looks likely to drag on.
    - The case does not look near a decision.
    - The case looks like a longer wait.
  "no":
    - The cards do not promise a win in this case.
    - The case looks hard going to the cards.
    - The cards are doubtful, though they are no judge.
  event: a decision
  slow: true
  advice: Put the papers in date order; evidence counts for more than any card.

learn:
  "yes":
    - The skill looks well within reach.
    - The cards see the practice paying off.
  almost:
    - It should come, with regular practice.
    - Real progress looks close.
  not-yet:
    - Learning it looks likely to take longer.
    - The skill seems to need more practice yet.
    - It looks too soon to expect mastery.
  "no":
    - It looks unlikely to come at the present pace.
    - The cards promise no short cut to it.
    - The present way of learning may not be enough.
  event: real progress
  slow: true
  advice: A quarter of an hour daily does more than one long Sunday.

goes-well:
  "yes":
    - It looks set to go well.
    - The cards expect it to go smoothly.
  almost:
    - It should go well, with one small hitch.
    - It looks good on the whole.
  not-yet:
    - It seems to need more preparing.
    - It may be slow to come right.
    - It does not look quite ready yet.
  "no":
    - The cards do not promise that it goes smoothly.
    - It may not go quite to plan.
    - It looks likely to have its snags.
  advice: Think what is likeliest to go wrong, and have one answer ready.

sighting:
  "yes":
    - The cards think you will be lucky.
    - It looks worth going out for.
  almost:
    - There is a fair chance, with patience.
    - You may be lucky, for a moment.
  not-yet:
    - It may take more than one outing.
    - It looks a little early for that.
    - The luck may come on a later day.
  "no":
    - The cards do not promise you luck with it.
    - The cards would not count on it this time.
    - It looks unlikely on this occasion.
  advice: Nature keeps its own diary, so dress warmly and enjoy the outing.

allowed:
  "yes":
    - The cards expect you to get your yes.
    - It looks as though you will be allowed.
  almost:
    - A yes looks likely, with a condition or two.
    - You may well get your way, after some persuading.
  not-yet:
    - Getting a yes looks likely to take more time.
    - It seems too soon to expect agreement.
    - The answer for now looks like “we'll see”.
  "no":
    - The cards do not expect a yes as things stand.
    - Permission looks unlikely at the first asking.
    - The cards would not count on being allowed just now.
  event: a yes
  advice: Ask at a calm moment, and have an answer ready for the main objection.

feelings:
  "yes":
    - The cards suggest that {{ person.nom }} thinks warmly of you.
    - "{{ person.nom | capitalize }} seems to think well of you."
  almost:
    - "{{ person.nom | capitalize }} seems to think more of you than {{ person.nom }} shows."
    - The cards see warmth towards you, with some reserve.
  not-yet:
    - The cards cannot yet make out how {{ person.nom }} feels about you.
    - It seems too early to tell what {{ person.nom }} thinks of you.
    - "{{ person.nom | capitalize }} may not have settled what {{ person.nom }} feels yet."
  "no":
    - The cards cannot promise that {{ person.nom }} feels as you hope.
    - The cards give no clear sign of how {{ person.nom }} feels.
    - The cards cannot speak for {{ person.its }} feelings as things stand.
  advice: Go by how you are treated over time, more than by any one remark.

gone-quiet:
  "yes":
    - The distance between you looks likely to pass.
    - The cards see this quiet spell ending.
  almost:
    - The distance should ease, a little at a time.
    - The quiet spell looks close to ending.
  not-yet:
    - The quiet spell may last a little longer.
    - It seems too soon for the distance to close.
    - The cards cannot yet tell what is behind the quiet.
  "no":
    - The cards do not see the distance closing by itself.
    - The cards promise no quick end to the quiet.
    - As things stand, the distance may last a while.
  event: an end to the distance
  advice: People go quiet for many reasons, so keep up your own plans meanwhile.

disliked:
  "yes":
    - The cards see {{ person.obj }} warming to you.
    - There seems to be less dislike than you fear.
  almost:
    - "{{ person.nom | capitalize }} may well come round, a little at a time."
    - Friendlier terms look within reach.
  not-yet:
    - "{{ person.nom | capitalize }} may need longer to warm to you."
    - It seems too soon for the coolness to lift.
    - Winning {{ person.obj }} over looks likely to take time.
  "no":
    - The cards do not promise that {{ person.nom }} will come round.
    - Politeness may be the most to hope for just now.
    - The cards see no quick end to the coolness.
  event: friendlier terms
  advice: Stay courteous, and spend your best efforts on people who welcome them.

wants-back:
  "yes":
    - The cards suggest that {{ person.nom }} would like another chance.
    - "{{ person.nom | capitalize }} seems to want you back, say the cards."
  almost:
    - "{{ person.nom | capitalize }} seems to think about coming back, without having decided."
    - Part of {{ person.obj }} may want you back.
  not-yet:
    - "{{ person.nom | capitalize }} may not know yet what {{ person.nom }} wants."
    - It seems too soon to tell whether {{ person.nom }} wants you back.
    - The cards cannot yet see a wish to come back.
  "no":
    - The cards see no clear sign that {{ person.nom }} wants you back.
    - The cards would not count on {{ person.its }} wanting to return.
    - The cards cannot promise that {{ person.nom }} wants to try again.
  advice: Believe plain words over hints, and ask yourself what you want too.

really-over:
  "yes":
    - The cards do not see this as over for good.
    - Things between you do not look finished.
  almost:
    - It may not be over, though it cannot be as before.
    - The cards see a chance that this is only a pause.
  not-yet:
    - It is too soon to tell whether it is over for good.
    - The cards cannot yet tell a pause from an ending.
    - Whether this is final does not look settled yet.
  "no":
    - As things stand, the cards see no new start for you two.
    - The cards would not count on this being only a pause.
    - The relationship looks over for now, though good things lie beyond it.
  advice: Live this month for yourself, and keep your friends close while things settle.

closure:
  "yes":
    - The cards see you making peace with the ending.
    - The ending looks likely to make sense to you in time.
  almost:
    - You seem close to understanding why it ended.
    - Most of the answers about the ending seem within reach.
  not-yet:
    - Making sense of the ending looks likely to take longer.
    - It seems too soon to see the ending clearly.
    - Peace about the ending may come slowly.
  "no":
    - The cards do not promise a full explanation of the ending.
    - Some questions about the ending may stay unanswered.
    - Peace may have to come without an explanation.
  event: peace about the ending
  advice: Write down what you know now that you did not know at the start.

long-distance:
  "yes":
    - The cards see your love lasting the distance.
    - You two look able to manage the distance.
  almost:
    - The distance looks manageable, with a plan for ending it.
    - You two can manage the distance, with some effort.
  not-yet:
    - It is too soon to tell how you will bear the distance.
    - The distance looks likely to test you a while longer.
    - Living apart seems to need more working out.
  "no":
    - The distance looks hard on you both as things stand.
    - The cards cannot promise that the distance will be easy.
    - Love at a distance may need a different arrangement.
  advice: Always have the next visit in the diary, however far off it is.

row-ends:
  "yes":
    - The cards see the arguing dying down.
    - Calmer days look to be coming.
  almost:
    - The arguments should ease, with some give on each side.
    - The arguing looks close to easing.
  not-yet:
    - The arguing may take a while longer to settle.
    - It seems too soon to expect an end to the rows.
    - The arguing does not look over just yet.
  "no":
    - The cards do not see the arguing stopping by itself.
    - As things stand, the same arguments look likely to return.
    - The cards promise no quick end to the rows.
  event: an end to the arguing
  advice: Take one disagreement at a time, at an hour when nobody is tired.

ailment:
  "yes":
    - The cards are hopeful that it will clear up.
    - The cards lean towards your feeling better.
  almost:
    - The cards lean towards its easing, a little at a time.
    - The cards are fairly hopeful that it will ease.
  not-yet:
    - The cards cannot say yet when it will clear up.
    - The cards suggest that it may need time and care.
    - It is too early for the cards to promise relief.
  "no":
    - The cards do not promise that it clears up by itself.
    - The cards would not count on a quick cure.
    - The cards cannot promise relief, so do ask for advice.
  event: some relief
  quick: true
  advice: Ask a pharmacist or doctor, and promptly if it lingers or gets worse.

sleep:
  "yes":
    - The cards see better nights ahead.
    - Your sleep looks likely to improve.
  almost:
    - Better sleep looks close, with the odd restless night.
    - Your sleep should improve, a little at a time.
  not-yet:
    - Good sleep may take a while longer to return.
    - Your nights look slow to settle.
    - It seems too soon to expect unbroken sleep.
  "no":
    - The cards do not see your sleep improving by itself.
    - Better sleep may need some help.
    - The cards promise no quick cure for the bad nights.
  event: better sleep
  quick: true
  advice: Keep a regular time for getting up, and see a doctor if bad nights continue.

purpose:
  "yes":
    - The cards see you finding your purpose.
    - A sense of direction looks to be on its way.
  almost:
    - You seem closer to your purpose than it feels.
    - Your purpose looks to be taking shape already.
  not-yet:
    - Your purpose may take longer to show itself.
    - This looks like a time for exploring what suits you.
    - A sense of direction seems to be forming slowly.
  "no":
    - Your purpose may lie somewhere you have not looked yet.
    - The cards show many small purposes rather than one great one.
    - Your direction may come from trying things rather than waiting.
  event: a sense of purpose
  slow: true
  advice: Notice what makes you lose track of time, and do more of it.

handover:
  "yes":
    - The cards see the keys in your hand.
    - The handover looks likely to go to plan.
  almost:
    - The keys should come, a little later than promised.
    - The handover looks close, with one thing left to settle.
  not-yet:
    - The keys look likely to take longer.
    - The handover does not look ready yet.
    - There seems to be more waiting before you get the keys.
  "no":
    - The cards would not count on the promised date for the keys.
    - The handover looks likely to slip as things stand.
    - The keys may not come without some chasing.
  event: the handover of the keys
  advice: Get the date in writing, and book nothing that cannot be moved.

neighbours:
  "yes":
    - The cards see peace with the neighbours.
    - Things with the neighbours look likely to turn out well.
  almost:
    - Things with the neighbours should improve, with some give and take.
    - Peace with the neighbours looks within reach.
  not-yet:
    - Things with the neighbours may take longer to settle.
    - The cards see no change from the neighbours just yet.
    - It seems too soon to tell with the neighbours.
  "no":
    - The cards do not see the neighbours changing by themselves.
    - As things stand, the neighbours look likely to carry on as before.
    - The cards promise no quick change from the neighbours.
  event: peace with the neighbours
  advice: A polite word in daylight usually does more than a note.

telling-off:
  "yes":
    - The cards see no real trouble coming your way.
    - You look likely to get off lightly.
  almost:
    - There may be a few words, and little more.
    - Any telling-off looks short and soon forgotten.
  not-yet:
    - The cards cannot tell yet how it will be taken.
    - It is too soon to say whether there will be a fuss.
    - Any fuss may take a little while to blow over.
  "no":
    - The cards cannot rule out a telling-off.
    - There may be an awkward conversation ahead.
    - The cards do not promise that it passes without comment.
  advice: Have a short, honest account ready, and someone on your side.

love-ahead:
  "yes":
    - The cards see good things ahead in love.
    - The outlook for your love life is warm.
  almost:
    - The outlook in love is good, with one thing to see to.
    - Love looks promising, at a gentle pace.
  not-yet:
    - Things in love look likely to take their time.
    - It seems too early to see what love will bring.
    - Your love life looks unsettled for a little longer.
  "no":
    - The cards promise no great change in love just now.
    - Love may not go quite as you picture it for now.
    - The cards show a quiet time in love, but not a lasting one.
  event: a happy turn in love
  advice: Make time for the people in whose company you feel most yourself.

any-reading:
  "yes":
    - The cards have good news for you.
    - The outlook is bright, say the cards.
  almost:
    - The outlook is mostly good, with one thing to watch.
    - The cards are fairly cheerful about what is coming.
  not-yet:
    - The cards show a quiet time, with things still taking shape.
    - This looks like a time for patience.
    - The cards show nothing settled just yet.
  "no":
    - The cards suggest taking things gently for now.
    - This looks like a time for small steps and good company.
    - The cards show a harder spell, but one that will pass.
  advice: Take what is useful from this, and ask about something particular next.

frost:
  "yes":
    - The cards expect the frost to stay away.
    - It looks likely to stay above freezing.
  almost:
    - It looks chilly, but just short of a frost.
    - A light frost at most, say the cards.
  not-yet:
    - The risk of frost does not look over yet.
    - It seems too soon to rule out a frost.
    - The cards would keep an eye out for frost.
  "no":
    - The cards lean towards a frost.
    - A frost looks likelier than not.
    - The cards would not count on escaping the frost.
  advice: Check the forecast, and cover anything tender just in case.

contest:
  "yes":
    - The cards back your favourite to win.
    - The prize looks likely to go to the one you hope for.
  almost:
    - It looks close, with your favourite just ahead.
    - The cards give your favourite a narrow edge.
  not-yet:
    - The cards name no winner, and find the contest wide open.
    - Your favourite seems to have ground to make up.
    - The contest looks too close for the cards to call.
  "no":
    - The cards suspect that the winner will not be your favourite.
    - The cards would not count on your favourite winning.
    - The prize may go to someone you are not backing.
  advice: Enjoy the show, and keep your money in your pocket.
