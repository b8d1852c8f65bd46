# What a pet feels, why it acts as it does, and whether it loves the asker. It may be any animal; yes means that the bond is sound, and no answer says that it is unloving or ill.
"yes": "The cards see a contented animal, and a real bond with you."
almost: "Your pet seems fond of you, in its own way and on its own terms."
not-yet: "Your pet may take a little more time and watching to understand."
"no": "The cards cannot speak for your pet, but they see nothing held against you."
dated: "You and your pet may understand each other better {{ time }}."
undated: "Animals keep their own time, and the cards give no date."
open:
  why:
    out: "Your pet will have its reasons, and they look like innocent ones."
    failed: "Your pet will have its reasons, and spite is very unlikely to be among them."
  any:
    out: "Your pet's thoughts seem to run on comfort, meals and you."
    failed: "Your pet is not easy to read just now, though it is telling you what it can."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt, silence]
      "yes": "The cards think {{ pet.nom }} is happy with you, and feels safe when you are around."
      lead: "The cards think {{ pet.nom }} mostly wants things to stay familiar, and that includes you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for trust. To an animal, love is largely the same person turning up at the same time, and you have become that person."
      against: "Against you was {{ card.nom }}, the language barrier, which has you searching a small face for an opinion. But it {{ deed }}, so you may be getting better at reading the signs."
      close: "The more quiet time you spend together, the better you will understand each other. Sit nearby for ten minutes a day, asking nothing, and see what {{ pet.nom }} chooses to do. Mention any change in appetite or temper to a vet."
  failed:
    - helps: [warmth, clarity]
      hinders: [silence, doubt]
      almost: "{{ pet.nom | capital }} seems attached to you, but may be asking for something you have not spotted."
      not-yet: "It may take a bit more watching to tell how {{ pet.nom }} feels, so give it time."
      "no": "{{ pet.nom | capital }} may be a little unsettled just now, but holds nothing against you."
      lead: "{{ pet.nom | capital }} is probably reacting to something in the surroundings or the routine, so do not take it personally."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to wonder, and an attentive person is the best luck an animal can have."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against reading human motives into an animal. What looks like a sulk is more often noise, light, food or something having been moved."
      close: "You cannot ask, but you can learn a lot by watching. For a few days, note what {{ pet.nom }} does and what happened just before. If the behaviour is new, or you see a change in appetite, take your notes to a vet."
details:
  unwell:
    signs: ["not eating, off his|her|its food, stopped eating, hiding, limp*, vomit*, throwing up, in pain, letharg*, losing weight|fur"]
    warning: "A change like that is a question for a vet rather than for the cards."
    note: "Animals often show discomfort only through their behaviour, so ring the surgery and describe what you have seen."
  gone:
    signs: ["did my ... know, put to sleep, put down, rainbow bridge"]
    warning: "The cards cannot speak for an animal, but love like that does not go unnoticed."
    note: "A pet knows it as meals, warmth and a familiar voice, day after day, and never needed it put into words."
  grudge:
    signs:
      - "forgiv*, grudge, mad|angry|cross at|with me, resent*, hate~ me, sulk*, trod, stepped on, shouted, the vet, a bath"
      - "left him|her at the kennel~|cattery, clipped his|her nails|claws, told him|her off, scolded, yelled at, upset with me, ignoring me since, punishing me, went on holiday|vacation, the groomer~"
    "yes": "The cards see no grudge, and a bond that is quite intact."
    almost: "You look to be back in favour, or will be by the next meal."
    not-yet: "Your pet may want a little time, but that is not a grudge."
    "no": "The cards see no grudge, at most a passing wariness."
    note: "Animals go by the whole run of their days with you, and one bad moment weighs very little in that."
    counsel: "Sit nearby this evening with a favourite treat, and let the peace be made at your pet's own speed."
    avoid: [failed.past, failed.silence, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "{{ pet.nom | capital }} is not holding a grudge, and loves you as much as ever."
          lead: "{{ pet.nom | capital }} seems to be in a passing huff, and is just as fond of you underneath."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for every meal and every scratch behind the ears. They all count in your favour, and there have been a great many."
          against: "Against you was {{ card.nom }}, the upset itself, which you have probably thought about for much longer than {{ pet.nom }} has. But it {{ deed }}, so you can consider the matter closed."
          close: "One bad moment weighs very little against all those good days. Get down to floor level with a favourite toy or treat, and wait to be approached. If {{ pet.nom }} stays withdrawn or will not eat, ring the vet."
      failed:
        - helps: [steadiness, warmth]
          hinders: [haste, doubt]
          almost: "{{ pet.nom | capital }} is not really cross with you, but may want a little space before normal service resumes."
          not-yet: "{{ pet.nom | capital }} may sulk a little longer, but has not stopped loving you."
          "no": "{{ pet.nom | capital }} does seem a bit put out, but it is not a grudge and should not last."
          lead: "{{ pet.nom | capital }} seems to be unsettled more than cross with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for routine. That is how animals know that all is well, and you are the one who provides it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against trying too hard to make up. Being followed about and apologised to in a special voice only tells an animal that something odd is still going on."
          close: "The usual dinner at the usual time will end a sulk sooner than any fuss. Carry on as normal and let {{ pet.nom }} come to you. If you notice hiding, limping or a loss of appetite, call the vet."
  apart:
    signs: ["miss~ me|us, pining, kennels, cattery, sitter~, abandoned, remember me, go to work, left alone"]
    "yes": "The cards see you well remembered, and a warm welcome in store."
    almost: "You are probably missed now and then, between naps."
    not-yet: "Your pet may need a little time to get used to being apart from you."
    "no": "The cards cannot say how much you are missed, but see no blame in it."
    note: "Something that smells of you is more comfort to an animal than any explanation could be."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          "yes": "{{ pet.nom | capital }} remembers you and probably misses you a little, without holding your absence against you."
          for: "{{ card.nom }}, which {{ deed }}, stands for an animal's memory. It is made of your smell, your voice and the sound of your step, and it keeps remarkably well."
          against: "Against you was {{ card.nom }}, the guilt that has you picturing a face at the window all day long. But it {{ deed }}. Most animals look for you, sigh, and then take an interest in lunch."
          close: "You can be missed by {{ pet.nom }} without being the cause of any misery. If you can, see that a worn jumper of yours ends up in the favourite sleeping place. It will do more good than any explanation."
      failed:
        - helps: [warmth, support]
          hinders: [silence, delay]
          almost: "{{ pet.nom | capital }} probably does miss you, but is likely to settle with a steady routine."
          not-yet: "{{ pet.nom | capital }} may still be getting used to being without you, and that takes a little time."
          "no": "The cards cannot say how much {{ pet.nom }} misses you, but they see no blame in your being apart."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the feeding and fussing you have done, which an animal does not forget just because you are elsewhere."
          against: "The hard part is {{ card.nom }}, which {{ deed }}: you cannot explain. There is no way to tell {{ pet.nom }} where you are, and no way to be told that everything is fine, so you imagine the worst."
          close: "The bond is safe, and what you lack is news. If somebody sees {{ pet.nom }} when you are not there, ask about eating, sleeping and play. A video of a nap can be a great comfort."
  favourite:
    signs: ["favourite, favorite, prefer~, love him|her|them more, gone off me"]
    note: "Animals often keep one person for play and another for sleeping on, and are not ranking either."
    counsel: "Keep one game or treat that comes only from you, and offer it at the same hour each day."
    avoid: [failed.silence, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{{ pet.nom | capital }} counts you as a firm favourite, whoever else gets a share of the fuss."
          lead: "{{ pet.nom | capital }} probably goes to different people for different things, and has a special place for you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trust of an animal that knows your voice and your step, and can relax completely when you are about."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the suspicion that somebody else ranks higher. It should pass. A rival's whole advantage is often a warmer seat or a freer hand with the treats."
          close: "There is no need to compete for an animal that already loves you. Notice what {{ pet.nom }} comes to you for in particular, and give it ten unhurried minutes tonight."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, ideal]
          almost: "{{ pet.nom | capital }} is very fond of you, though you may have to share the title of favourite."
          not-yet: "{{ pet.nom | capital }} may not have settled on a favourite, and there is time for you yet."
          "no": "{{ pet.nom | capital }} may favour somebody else just now, without loving you any less."
          lead: "{{ pet.nom | capital }} probably picks company by habit and comfort, with no thought of ranking anyone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are part of this animal's idea of a normal, safe day, which is a compliment even when it feels like being staff."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the appeal of other people. Animals have no tact, and will go straight past someone devoted to reach someone who happens to be sitting still."
          close: "You cannot ask to be the favourite, but you can have something that belongs to the two of you. Offer the same game or treat at the same time each day, and let {{ pet.nom }} come to you."
  newcomer:
    signs: ["new baby|puppy|kitten|cat|dog, got a puppy|kitten, jealous, my boyfriend|girlfriend"]
    note: "A newcomer changes the smells and the timetable, so a few minutes kept just as they used to be will count for a lot."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{{ pet.nom | capital }} loves you as much as ever, and should come round to the new arrival."
          lead: "{{ pet.nom | capital }} is more unsettled by the newcomer than resentful, and is checking that you still belong together."
          for: "For you is {{ card.nom }}, which {{ deed }}: the bond that was there first. You are still the most familiar thing in the house, and any sulking or shoving in is mostly a request for you."
          against: "Against you was {{ card.nom }}, the upheaval of a newcomer who smells wrong and was brought in without consultation. But it {{ deed }}, so the household should be settling."
          close: "A little time with you will do the most to reassure {{ pet.nom }}. Keep ten minutes a day just as they used to be, and hand out treats when the newcomer is near, with you there to supervise."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, strain]
          almost: "{{ pet.nom | capital }} is a little put out by the newcomer, but loves you just the same."
          not-yet: "{{ pet.nom | capital }} needs more time to get used to the newcomer, and holds nothing against you."
          "no": "{{ pet.nom | capital }} may not be pleased about the newcomer for now, but has not stopped loving you."
          lead: "{{ pet.nom | capital }} is probably missing the old routine more than disliking the newcomer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. With so much else going on, you have noticed how your old friend feels, and that attention is just what is wanted."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having to share. The smells have changed, the timetable has slipped and your lap is not always free. Nobody can explain to an animal that this is good news."
          close: "Show {{ pet.nom }} that the important things are still the same. Keep meals on time, set aside a resting place where the newcomer never goes, and let their meetings be short and supervised."
  company:
    signs: ["lonely, bored, other cat|dog died, indoor cat"]
    "yes": "The cards see your pet well placed to be content, with you paying attention."
    almost: "Your pet seems mostly content, and might welcome a little more going on."
    not-yet: "It may take some watching to tell what your pet is missing."
    "no": "The cards cannot say that your pet has all it wants, so it is worth finding out."
    note: "Animals differ greatly in how much company and occupation they need, and a vet can tell you what suits this kind."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "{{ pet.nom | capital }} looks content on the whole, and your company has a lot to do with it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the attention you give. To an animal, a familiar voice and a meal at the usual time make up a good part of a happy day."
          against: "Against you was {{ card.nom }}, the long quiet stretch when nothing happens. But it {{ deed }}, and those hours may weigh more on you than on {{ pet.nom }}, who probably dozes through a lot of them."
          close: "A little more to do would take care of the dull part of the day. Hide some of the usual food where it has to be searched for, and keep ten minutes for play. Mention any change in habits to your vet."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, silence]
          almost: "{{ pet.nom | capital }} is probably happy enough, but might enjoy more company or more to do."
          not-yet: "It is too soon to say that {{ pet.nom }} is lonely or bored, so watch for a few days."
          "no": "{{ pet.nom | capital }} may want more company or more to do, and that is usually something you can put right."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You notice how {{ pet.nom }} seems from day to day, and you care enough to wonder about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the empty part of the day. An animal cannot pick up a book or ring a friend, and a comfortable home can be a very uneventful one."
          close: "You are well placed to find out what would brighten those hours. Try one new toy or an extra spell of company, and see what gets a response. If eating or behaviour has changed, ask the vet first."
  old:
    signs: ["old cat|dog|girl|boy, elderly, senior"]
    note: "An older animal's pleasures get quieter, and a warm place near you is high among them."
  habit:
    signs: ["why does|is|do"]
    note: "Most odd habits come of instinct or of having once paid off, though a sudden new one is worth mentioning to a vet."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ pet.nom | capital }} means nothing bad by it, and feels at home with you."
          lead: "{{ pet.nom | capital }} is most likely following an instinct, and holds nothing against you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trust between you. Animals are most thoroughly themselves, oddities included, with the person who feeds them and knows their ways."
          against: "Against you was {{ card.nom }}, the temptation to take it personally. But it {{ deed }}, and the puzzle should get easier. A pet's reasons are usually about food, warmth, play or something you cannot hear."
          close: "You know {{ pet.nom }} well enough to work this out by watching. For a few days, note what happens just before the behaviour and what you do just after. If it is new, or the appetite has changed, ask a vet."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{{ pet.nom | capital }} is fond of you, but may be trying to tell you something."
          not-yet: "It may take a few days of watching to learn why {{ pet.nom }} is doing this."
          "no": "The cards cannot say why {{ pet.nom }} does this, but they see no grudge against you."
          lead: "{{ pet.nom | capital }} may be reacting to something in the surroundings or the routine, more than to you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You pay close attention to your animal, and you know what is usual better than anyone."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having no language in common. A pet has only a few ways of saying things, so bored, chilly and pleased with itself can be hard to tell apart."
          close: "Since {{ pet.nom }} cannot explain, your noticing is the best clue there is. Film the behaviour once, and think back to anything that changed at home. If it came on suddenly or affects eating, show a vet promptly."
  small:
    names:
      hamster: "hamster~"
      rabbit: "rabbit~, bunny, bunny"
      guinea pig: "guinea pig~"
      bird: "parrot, budgie, budgerigar, cockatiel"
      fish: "goldfish, fish, goldfish, betta"
      tortoise: "tortoise"
      lizard: "gecko, lizard, bearded dragon"
      horse: "horse, pony, mare, gelding"
      cockatoo: "cockatoo"
      parrot: "parrot, african grey"
      macaw: "macaw"
      cockatiel: "cockatiel"
      budgie: "budgie, parakeet"
      axolotl: "axolotl"
      iguana: "iguana"
      gecko: "gecko"
      bearded dragon: "bearded dragon, beardie"
      snake: "snake, python"
      turtle: "turtle, terrapin"
      frog: "frog"
      rat: "rat"
      mouse: "mouse"
      gerbil: "gerbil"
      ferret: "ferret"
      chinchilla: "chinchilla"
      hedgehog: "hedgehog"
      pony: "pony"
      donkey: "donkey"
      goat: "goat"
      hen: "hen, chicken"
      duck: "duck"
      pig: "my|our pig"
    "yes": "The cards see your {{ it }} at ease with you."
    almost: "Your {{ it }} seems to like having you about, in its own way."
    not-yet: "Your {{ it }} may take a little more time and watching to understand."
    "no": "The cards cannot speak for your {{ it }}, but they see nothing held against you."
    note: "With such an animal, carrying on calmly while you are near is a considerable compliment."
    counsel: "Offer your {{ it }} something tasty at its liveliest hour, keep still, and see how close it comes."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "Your {{ it }} seems content, and likes having you about more than it shows."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for your daily round of care. To your {{ it }} you are the familiar shape that brings good things, which is as high an office as there is."
          against: "Against you was {{ card.nom }}, a face that gives nothing away. It {{ deed }}, so the signs should get easier to see. We expect every animal to be as obvious as a dog, and most find that excessive."
          close: "Your {{ it }} shows trust by being at ease near you, so look for that. Stay close and keep still for five minutes at feeding time. If the meal carries on, take it as a compliment."
      failed:
        - helps: [steadiness, warmth]
          hinders: [haste, ideal]
          almost: "Your {{ it }} probably likes you well enough, in a reserved sort of way."
          not-yet: "Your {{ it }} may need more time to feel completely at ease with you."
          "no": "Your {{ it }} may never be demonstrative, but has nothing against you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care how life feels to your {{ it }}, and an animal with such an owner is usually well looked after."
          against: "Against you is {{ card.nom }}, which {{ deed }}: natural caution. Creatures like this come from a long line of ancestors who survived by not being friendly too quickly, and even a loving approach can seem rather sudden."
          close: "Your {{ it }} will understand calm and routine better than any show of affection. Come at the same time each day, move slowly, offer a favourite food and wait to be approached."
  cat:
    signs:
      - "cat~, kitten, kitty"
      - "bengal, siamese, ragdoll, maine coon, tabby, moggy, calico, tortie, persian, sphynx, burmese, tomcat"
    "yes": "The cards see a contented cat, who thinks well of you."
    almost: "Your cat seems fond of you, strictly on its own terms."
    not-yet: "Your cat is not ready to explain itself yet."
    "no": "The cards cannot speak for a cat, but they see nothing held against you."
    note: "Cats say most of it by choosing which room to be in."
    counsel: "Try a slow blink at your cat some time after dinner, when there is nothing to gain, and see whether you get one back."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ pet.nom | capital }} is very fond of you, and sees no need to go on about it."
          lead: "{{ pet.nom | capital }} thinks well of you, and is mostly concerned with getting you properly trained."
          where: "{{ pet.nom | capital }} may have private business around {{ place }}, {{ distance }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the way a cat keeps turning up in whichever room you are in. No cat has ever done that out of politeness."
          against: "Against you was {{ card.nom }}, the suspicion that you are merely staff. It {{ deed }}, so you can take heart. A cat who sits with its back to you is showing complete trust, however it looks."
          close: "A cat who could be anywhere and keeps coming back to you has made its feelings clear. Next time {{ pet.nom }} looks your way, blink slowly and glance aside. You may well get one back."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, ideal]
          almost: "{{ pet.nom | capital }} does seem fond of you, strictly on a cat's terms."
          not-yet: "{{ pet.nom | capital }} will show affection when it suits, and cannot be hurried."
          "no": "The cards cannot speak for {{ pet.nom }}, but they see nothing held against you."
          lead: "{{ pet.nom | capital }} is probably thinking about warmth, food or territory, and means nothing personal by it."
          where: "{{ pet.nom | capital }} is not saying, but the cards suspect {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are the dependable part of a cat's day, and cats rate that very highly."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a cat's refusal to explain. You would like a sign of devotion, and you get a stare and a request to have a door opened."
          close: "You will get more affection from a cat by being available than by asking for it. Sit down with a book and ignore {{ pet.nom }} completely, then see who arrives. Any sudden change of habit is one for the vet."
  dog:
    signs:
      - "dog~, puppy, pup, lab, spaniel, beagle~, greyhound"
      - "labrador, retriever, collie, terrier, dachshund, pug, husky, whippet, lurcher, poodle, cockapoo, corgi, chihuahua, staffie, bulldog, frenchie, shepherd, doggo, pooch, rottweiler, shiba"
    "yes": "The cards see a happy dog, who thinks the world of you."
    almost: "Your dog seems very fond of you, whatever else is on its mind."
    not-yet: "Your dog may take a little more watching to understand."
    "no": "The cards cannot speak for your dog, but they see nothing held against you."
    note: "Dogs are poor at pretending, so the way that you are greeted is good evidence."
    counsel: "Take the dog on one walk this week where its nose chooses the route, and watch how often it looks back for you."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ pet.nom | capital }} seems happy, and thinks the world of you."
          lead: "What {{ pet.nom }} mostly has in mind is you, with dinner a close second."
          for: "{{ card.nom }}, which {{ deed }}, stands for the welcome you get at the door. Dogs are terrible at pretending, and they know your moods, your step and the sound of your keys."
          against: "Against you was {{ card.nom }}, the worry that comes of never being told in words. It {{ deed }}, so you can rest easier. A deep sigh from a dog lying down usually means that everything is as it should be."
          close: "A dog who relaxes beside you has already told you how things stand. Say it back with a slow walk on which {{ pet.nom }} chooses the way and every lamp post gets a full reading."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          almost: "{{ pet.nom | capital }} seems content with you, and would only ask for a little more of your time."
          not-yet: "{{ pet.nom | capital }} may take a little while to read, but the bond is there."
          "no": "The cards cannot speak for {{ pet.nom }}, but they see nothing held against you."
          lead: "{{ pet.nom | capital }} probably wants something simple, such as company, a game or the usual routine."
          for: "For you is {{ card.nom }}, which {{ deed }}. You pay enough attention to wonder how a dog feels, and attention is what dogs like best."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: that face. A dog can look bereaved over a biscuit, so it is easy to read in sorrows that are not there."
          close: "You will learn more from a dog's habits than from those eyes. Eating, playing and sleeping sprawled out are all good news. Give {{ pet.nom }} ten minutes of a favourite game, and mention any lasting change to the vet."
  other-house:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "Your cat may well have admirers down the road, but still loves you and knows where home is."
          lead: "Your cat probably goes visiting for snacks and a change of cushion, with no less love for you."
          where: "Your cat's other address may have to do with {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. An animal that can go wherever it pleases keeps coming back to you, and cats do nothing out of politeness."
          against: "Against you was only {{ card.nom }}, which {{ deed }}: the other household. Its charms are unlikely to run deeper than a saucer and a sunny chair, and the novelty wears off."
          close: "Your cat can enjoy the neighbours and still be yours. Keep dinner at a regular hour, and if you know who the hosts are, have a friendly word about leaving the feeding to you."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, means]
          almost: "Your cat loves you, but probably sees no reason not to have a second family as well."
          not-yet: "Your cat is fond of you, but unlikely to give up the other house just yet."
          "no": "You may not have your cat all to yourself, though the attraction elsewhere is probably food."
          lead: "Your cat has probably found a house where looking hungry works, and means nothing personal by it."
          where: "The cards would look for your cat's second home around {{ place }}, {{ distance }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Yours is the home that smells right, and you are the one who notices when the cat is late."
          against: "Against you is {{ card.nom }}, which {{ deed }}: somebody else's hospitality. A well-fed cat can do a very moving impression of a stray, and kind people fall for it daily."
          close: "You have less to fear from the neighbours than from their tin opener. Ask around, pleasantly, and request no more snacks. Then serve something good at home at the hour when your cat usually goes calling."
  not-my-cat:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "It does look as if this cat has chosen you, or at least put you on a very short list."
          lead: "This cat keeps coming because your place feels safe, and you are a large part of the reason."
          for: "For you is {{ card.nom }}, which {{ deed }}: trust. Cats do not pay calls out of politeness. This one could be anywhere in the neighbourhood, and keeps deciding to be near you."
          against: "Against you was {{ card.nom }}, the suspicion that you are merely a warm spot or a second dinner. But it {{ deed }}, and with cats that is how love generally begins."
          close: "Take the visits as the compliment they are, and let the cat set the pace. Try a slow blink and see whether you get one back. Before you buy a basket, check whether anybody is waiting up at another address."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          almost: "This cat is fond of you, but may be keeping another household on the go as well."
          not-yet: "This cat likes coming to you, but has not quite decided to adopt you yet."
          "no": "This cat may not be yours to keep, though the liking for you is real."
          lead: "This cat visits because you are a safe and pleasant stop on the daily round."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been inspected at length and found satisfactory, and a cat does not come back to anyone who fails."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the rest of that cat's day. There may be other doorsteps, other dinners and a person who knows your visitor by a quite different name."
          close: "You can be this cat's friend without being the only one. If you know the owner, mention the visits. If not, ask around or get a rescue to check for a microchip before you get your hopes up."
out:
  steadiness:
    with: doubt
    why: "To an animal, love is mostly the same person doing the same kind things every day."
    for: "You are a dependable part of its world, and it knows your step and your voice better than you would guess."
    against: "Your doubts about what it feels are easing, as you learn which of its habits are simply its character."
    close: "So trust the routine that you have built between you. Next time you come in, notice what it does in the first ten seconds."
  warmth:
    with: silence
    why: "Your pet understands your tone perfectly well, whatever it makes of the words."
    for: "You care enough to wonder how things look from its side, and that care gets into your voice and your hands."
    against: "The lack of a common language matters less as time goes on, because each of you is learning the other's signals."
    close: "So go on saying it in ways that an animal can follow. Give it ten unhurried minutes of whatever it likes best."
  openness:
    with: ideal
    why: "Your pet has its own way of showing what it feels, and you are getting the hang of it."
    for: "You are curious about it as the creature it is, and more often amused than offended by its ways."
    against: "The wish for it to behave like a small person is fading, and its real compliments are getting easier to spot."
    close: "So follow your curiosity a little further. Read up on how its kind shows contentment, and see how many of the signs you can find."
failed:
  ideal:
    with: openness
    why: "It is easy to look for human feelings in an animal, and miss the ones that it has."
    for: "You are willing to learn, and interested enough to imagine a day lived by nose, ears and appetite."
    against: "We expect affection to look like ours. By that measure an animal can seem cold or cross when it is only being what it is."
    close: "So learn its language rather than testing it in yours. Watch for five minutes without calling or touching, and see what it chooses to do."
  doubt:
    with: clarity
    why: "An animal cannot contradict you, so any worry that you bring to it tends to stick."
    for: "You know this creature's ordinary habits better than anyone, and would be the first to see a real change."
    against: "When you are unsure, a turned back looks like a reproach and a sigh like sorrow. Both may mean only that it is comfortable."
    close: "So go by its habits rather than its expression. Note how it eats, sleeps and plays this week, and take any real change to a vet."
  haste:
    with: steadiness
    why: "An animal shows most of itself to people who are not asking it to."
    for: "You can be calm and predictable, which in an animal's eyes is about the most attractive thing that a person can be."
    against: "Wanting a response makes anyone reach, call and hover. Many creatures back away from that, even from someone they like."
    close: "So be calm, and leave the first move to your pet. Settle nearby with something else to do, and let it take its time."
  strain:
    with: warmth
    why: "Animals notice the mood and the timetable of a home, without knowing the reasons."
    for: "You are tender with it, and a few minutes of that go a long way with a creature that lives in the present."
    against: "Busy or unsettled days shift meals and shorten games. A pet can seem out of sorts when it is only unsure what happens next."
    close: "So give your tenderness a regular hour. Choose one small thing that it enjoys, and do it at the same time every day."
  silence:
    with: support
    why: "Your pet cannot tell you what it wants, so some of this is bound to be guesswork."
    for: "You have people to ask who have known a great many animals, and who enjoy nothing more than such questions."
    against: "With no words to go on, the same behaviour can mean several things. On your own it is easy to settle on the saddest."
    close: "So let someone experienced do the translating. Film a minute of what makes you wonder, and show it to a vet or a seasoned owner."
  past:
    with: steadiness
    why: "Much of what an animal does was learnt long ago, or bred into it before that."
    for: "You can offer the same gentle treatment day after day, which is the only argument that an animal finds convincing."
    against: "Old habits and instincts carry on where there is no longer any need for them. It is easy to take them personally, though they are no comment on you."
    close: "So keep being predictable, and take none of it to heart. Reward one thing that you like, every time it happens this week."
