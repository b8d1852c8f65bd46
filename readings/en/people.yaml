# Who a question is about, so that the answer can name them. topics.yaml explains the patterns.

# The asker's own name, and names that are also something else.
unless: ["i am _, name is _, my ex _ + ex boss|friend|colleague|landlord, in|to|from charlotte|austin|florence"]

pronouns:
  he:
    - he, him, his, boyfriend, husband, hubby, fiance, guy, man, boy, lad, bloke, dad, father, brother
    - son, grandad, grandpa, uncle, grandson, nephew, stepdad, stepson
  she:
    - she, her, girlfriend, wife, fiancee, girl, woman, lady, mum, mom, mother, sister, daughter
    - gran, grandma, nan, aunt, granddaughter, niece, stepmum, stepmom, stepdaughter

# What the answer calls them. `in` names the subjects or topics in which they may be the one meant.
relations:
  your ex: {in: love, signs: ["ex, ex boyfriend|girlfriend|husband|wife|partner"]}
  your boyfriend: {is: he, in: together, signs: ["my boyfriend"]}
  your girlfriend: {is: she, in: together, signs: ["my girlfriend"]}
  your husband: {is: he, signs: ["my husband, hubby"]}
  your wife: {is: she, signs: ["my wife, the missus"]}
  your partner: {in: together, signs: ["my partner|spouse, my other half"]}
  your crush: {in: hoping, signs: ["my crush"]}
  your boss: {in: work, signs: ["my|the boss|manager|supervisor"]}
  your colleague: {in: work, signs: ["my|a colleague|coworker"]}
  your friend: {in: friends, signs: ["my best|old|oldest? friend|mate|bestie|bff"]}
  your mother: {is: she, in: family, signs: ["my mum|mom|mother, ^ mum|mom"], unless: ["mother in law"]}
  your father: {is: he, in: family, signs: ["my dad|father, ^ dad"], unless: ["father in law"]}
  your mother-in-law: {is: she, in: family, signs: ["my mother in law"]}
  your sister: {is: she, in: family, signs: ["my sister"], unless: ["sister in law"]}
  your brother: {is: he, in: family, signs: ["my brother"], unless: ["brother in law"]}
  your son: {is: he, signs: ["my|our eldest|youngest|little|teenage? son"], unless: ["son in law"]}
  your daughter: {is: she, signs: ["my|our eldest|youngest|little|teenage? daughter"], unless: ["daughter in law"]}
  your grandson: {is: he, signs: ["my|our grandson"]}
  your granddaughter: {is: she, signs: ["my|our granddaughter"]}

# English names do not decline; "jakes" is "Jake's" without its apostrophe.
endings: {other: s}

# None that is also a common word, such as Will, Mark or Grace.
names:
  he:
    - Aaron, Adam, Ahmed, Aiden, Alan, Alfie, Ali, Andre, Andrew, Andy, Anthony, Archie, Arjun
    - Arthur, Barry, Ben, Benjamin, Bernard, Billy, Bob, Bobby, Brad, Bradley, Brandon, Brendan
    - Brett, Brian, Bruce, Bryan, Caleb, Callum, Carl, Carlos, Charles, Clive, Cody, Colin
    - Connor, Conor, Craig, Damian, Dan, Daniel, Danny, Darren, Dave, David, Dean, Declan, Dennis
    - Derek, Dev, Diego, Dominic, Donald, Doug, Duncan, Dylan, Eddie, Edward, Eli, Elijah, Elliot
    - Eric, Ethan, Evan, Felix, Finn, Fred, Freddie, Gabe, Gabriel, Gareth, Gary, Gavin, Geoff
    - George, Gerald, Gordon, Graham, Greg, Harry, Hassan, Henry, Howard, Hugh, Hugo, Ian, Imran
    - Isaac, Ivan, Jack, Jacob, Jake, Jamal, James, Jared, Jason, Javier, Jayden, Jeff, Jeremy
    - Jerry, Jim, Jimmy, Joe, Joel, Joey, John, Johnny, Jon, Jonah, Jonathan, Jose, Joseph, Josh
    - Joshua, Juan, Julian, Justin, Keith, Ken, Kenny, Kevin, Kieran, Kyle, Larry, Leo, Leon
    - Levi, Lewis, Liam, Logan, Louis, Luca, Lucas, Luis, Luke, Malcolm, Malik, Marco, Marcus
    - Martin, Mason, Mateo, Matt, Matthew, Max, Michael, Miguel, Mike, Mitch, Mohammed, Nate
    - Nathan, Neil, Nick, Nigel, Noah, Norman, Oliver, Ollie, Omar, Oscar, Owen, Patrick, Paul
    - Pete, Peter, Phil, Rahul, Raj, Ralph, Raymond, Reece, Rhys, Richard, Rick, Ricky, Robbie
    - Robert, Roger, Rohan, Ron, Ronnie, Rory, Ross, Roy, Russell, Ryan, Samuel, Scott, Sean, Seb
    - Sebastian, Seth, Shane, Shaun, Simon, Spencer, Stan, Stephen, Steve, Steven, Stuart, Ted
    - Terry, Theo, Thomas, Tim, Toby, Todd, Tom, Tommy, Tony, Travis, Trevor, Tristan, Tyler
    - Victor, Vince, Walter, Wayne, William, Xavier, Yusuf, Zac, Zach, Zack, Zain
  she:
    - Abby, Abigail, Aisha, Alice, Alison, Allie, Alyssa, Amanda, Amara, Amber, Amelia, Amy, Ana
    - Angela, Ann, Anna, Anne, Annie, Ashley, Ava, Barbara, Becca, Becky, Bella, Beth, Bethany
    - Betty, Brenda, Brianna, Brittany, Brooke, Caitlin, Camila, Cara, Carla, Carly, Carol
    - Caroline, Cassie, Catherine, Cathy, Charlotte, Chloe, Christine, Claire, Clara, Courtney
    - Daisy, Danielle, Debbie, Denise, Diana, Diane, Donna, Doreen, Dorothy, Eleanor, Elena
    - Elizabeth, Ella, Ellen, Ellie, Emily, Emma, Erin, Eva, Evie, Fatima, Fiona, Freya, Gabby
    - Gail, Gemma, Gina, Hailey, Hannah, Harriet, Hayley, Heather, Helen, Holly, Imogen, Irene
    - Isabel, Isabella, Isla, Izzy, Jackie, Jade, Jane, Janet, Janice, Jasmine, Jean, Jen, Jenna
    - Jennifer, Jenny, Jess, Jessica, Jill, Joan, Joanna, Joanne, Judith, Judy, Julia, Julie
    - Karen, Kate, Kathy, Katie, Katy, Kayla, Kelly, Kim, Kirsty, Laura, Lauren, Layla, Leah
    - Lena, Lexi, Lily, Linda, Lisa, Liz, Lizzie, Lola, Lorraine, Louise, Lucy, Lydia, Maddie
    - Madison, Maggie, Margaret, Maria, Marie, Mary, Maureen, Maya, Meg, Megan, Mel, Melissa, Mia
    - Michelle, Millie, Molly, Monica, Nadia, Nancy, Naomi, Natalie, Natasha, Niamh, Nicole, Nina
    - Nora, Olivia, Paige, Pam, Patricia, Paula, Pauline, Phoebe, Poppy, Priya, Rachel, Rebecca
    - Rita, Rosa, Rosie, Ruby, Ruth, Sally, Samantha, Sandra, Sara, Sarah, Shannon, Sharon
    - Sheila, Shirley, Sofia, Sophia, Sophie, Stacey, Steph, Stephanie, Susan, Sylvia, Tara, Tash
    - Tess, Tina, Tracy, Valerie, Vanessa, Vicky, Wendy, Yasmin, Zara, Zoe
  either:
    - Alex, Avery, Blake, Cameron, Casey, Charlie, Chris, Frankie, Harper, Jamie, Jay, Jesse, Jo
    - Jordan, Kai, Lee, Morgan, Quinn, Riley, Robin, Sam, Taylor
