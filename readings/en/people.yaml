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
  your ex: {in: love, signs: ["ex, ex boyfriend|girlfriend|husband|wife|partner"],
    unless: ["his|her|their ex _?, boyfriend|girlfriend|husband|wife|partner|crush|friend|mate|sister|brother is ex, friends|mates|sisters|brothers ex"]}
  your boyfriend: {is: he, in: together, signs: ["my boyfriend"]}
  your girlfriend: {is: she, in: together, signs: ["my girlfriend"]}
  your husband: {is: he, signs: ["my husband, hubby"]}
  your wife: {is: she, signs: ["my wife, the missus"]}
  your partner: {in: together, signs: ["my partner|spouse, my other half"]}
  your crush: {in: hoping, signs: ["my crush"]}
  your boss: {in: work, signs: ["my|the boss|manager|supervisor"]}
  your colleague: {in: work, signs: ["my|a colleague|coworker"]}
  your neighbour: {signs: ["my|the neighbour|neighbor"]}
  your flatmate: {signs: ["my new? flatmate|housemate"]}
  your roommate: {signs: ["my new? roommate"]}
  your landlord: {in: home money, signs: ["my|the|our landlord"]}
  your teacher: {in: study, signs: ["my|the teacher"]}
  your friend: {in: friends, signs: ["my best|old|oldest? friend|mate|bestie|bff"]}
  your mother: {is: she, in: family, signs: ["my mum|mom|mother, ^ <aux>? mum|mom"], unless: ["mother in law"]}
  your father: {is: he, in: family, signs: ["my dad|father, ^ <aux>? dad"], unless: ["father in law"]}
  your grandmother: {is: she, in: family, signs: ["my gran|grandma|nan|granny|grandmother, ^ <aux> gran|grandma|nan"]}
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
    - Aarav, Aaron, Abdul, Abdullah, Abe, Abel, Adam, Adil, Aditya, Adrian, Ahmad, Ahmed, Aidan
    - Aiden, Ajay, Akash, Akira, Alan, Alberto, Alec, Alejandro, Alessandro, Alexander, Alfie
    - Alfred, Ali, Alistair, Alvaro, Alvin, Amar, Amir, Amit, Anders, Andre, Andreas, Andrei
    - Andres, Andrew, Andy, Angelo, Angus, Anil, Ansel, Anselm, Anthony, Anton, Antonio, Arash
    - Archie, Arjun, Arlo, Armando, Arnav, Arnold, Arthur, Arturo, Arun, Asher, Ashton, Asif, Axel
    - Ayaan, Barnaby, Barney, Barry, Bart, Baxter, Ben, Benedict, Benjamin, Benji, Benny, Bernard
    - Bert, Bilal, Billy, Blaine, Bob, Bobby, Bodhi, Boris, Brad, Braden, Bradley, Brady, Brandon
    - Brayden, Brendan, Brent, Brett, Brian, Brock, Brody, Bruce, Bruno, Bryan, Bryce, Byron, Cade
    - Caden, Caleb, Callum, Calum, Calvin, Carl, Carlos, Carson, Carter, Caspar, Cedric, Cesar
    - Chad, Charles, Chidi, Chinedu, Christopher, Cian, Ciaran, Cillian, Clark, Clayton, Clint
    - Clive, Cody, Cole, Colin, Colm, Colton, Connor, Conor, Conrad, Cooper, Corey, Cormac, Cory
    - Cosmo, Craig, Cristian, Curtis, Cyrus, Dalton, Damian, Damien, Damon, Dan, Dane, Daniel
    - Danny, Dante, Darius, Darnell, Darragh, Darren, Darryl, Dave, David, Dean, Declan, Deepak
    - Demetrius, Denis, Dennis, Derek, Dermot, Deshawn, Desmond, Dev, Devin, Dexter, Dhruv, Diego
    - Dillon, Dimitri, Dimitrios, Dmitri, Dominic, Donal, Donald, Dorian, Doug, Douglas, Duane
    - Duncan, Dustin, Dwayne, Dylan, Eamon, Eddie, Edgar, Edmund, Eduardo, Edward, Edwin, Efe, Eli
    - Elias, Elijah, Elliot, Elliott, Emeka, Emil, Emilio, Emmanuel, Emmett, Emre, Enrique, Enzo
    - Eoin, Eric, Erik, Ernesto, Ernie, Esteban, Ethan, Euan, Eugene, Evan, Ewan, Ezra, Fabian
    - Fabio, Faisal, Farhan, Farid, Federico, Felipe, Felix, Femi, Fergal, Fergus, Fernando
    - Finlay, Finley, Finn, Fionn, Fletcher, Flynn, Francesco, Francis, Francisco, Franco, Fraser
    - Fred, Freddie, Gabe, Gabriel, Gareth, Garrett, Gary, Gavin, Gaz, Geoff, Geoffrey, George
    - Gerald, Gerard, Gerry, Gethin, Gideon, Giles, Gio, Giovanni, Glen, Glenn, Gordon, Graham
    - Grayson, Greg, Gregor, Gus, Gustavo, Hamid, Hamish, Hamza, Hank, Hans, Haris, Harold
    - Harrison, Harry, Harvey, Hasan, Hassan, Hector, Henrik, Henry, Hiro, Howard, Hugh, Hugo
    - Hussein, Ian, Ibrahim, Idan, Idris, Ignacio, Igor, Imran, Isaac, Isaiah, Ishaan, Ismail
    - Ivan, Jace, Jack, Jacob, Jaden, Jai, Jaime, Jake, Jakub, Jalen, Jamal, James, Jared, Jason
    - Jasper, Javi, Javier, Jax, Jaxon, Jayden, Jaylen, Jed, Jeff, Jensen, Jeremiah, Jeremy
    - Jermaine, Jerome, Jerry, Jim, Jimmy, Joao, Joaquin, Joe, Joel, Joey, John, Johnny, Jon
    - Jonah, Jonas, Jonathan, Jonny, Jonty, Jorge, Jose, Joseph, Josh, Joshua, Josiah, Juan, Jude
    - Julian, Julio, Junaid, Justin, Kabir, Kaden, Kaleb, Kamal, Kane, Karan, Karim, Karl, Kasper
    - Kayode, Keanu, Keegan, Keith, Kelvin, Ken, Kendrick, Kenji, Kenneth, Kenny, Kev, Kevin
    - Khalid, Kian, Kieran, Killian, Klaus, Kofi, Krish, Kristian, Kunal, Kurt, Kwame, Kyle
    - Lachie, Lachlan, Lamar, Landon, Larry, Lars, Laurence, Lawrence, Lenny, Leo, Leon, Leonard
    - Leonardo, Leroy, Levi, Lewis, Liam, Lionel, Lloyd, Logan, Lorcan, Lorenzo, Louie, Louis
    - Luca, Lucas, Lucian, Luis, Luka, Lukas, Luke, Magnus, Mahmoud, Malachi, Malcolm, Malik
    - Manny, Manuel, Marc, Marcel, Marco, Marcos, Marcus, Marek, Mario, Markus, Marlon, Marquis
    - Martin, Marty, Marvin, Mason, Mateo, Mateusz, Matt, Matteo, Matthew, Matty, Maurice, Max
    - Maxwell, Mehmet, Micah, Michael, Mick, Mickey, Miguel, Mike, Mikey, Mikhail, Milo, Mitch
    - Mitchell, Mohamed, Mohammad, Mohammed, Monty, Moses, Muhammad, Murray, Musa, Mustafa, Myles
    - Nabil, Nasir, Nate, Nathan, Nathaniel, Naveen, Ned, Neil, Neville, Niall, Nicholas, Nick
    - Nico, Nicolas, Nigel, Nikhil, Niko, Nikolai, Nikos, Noah, Noel, Nolan, Norman, Obi, Oisin
    - Oli, Oliver, Ollie, Olly, Omar, Omari, Oscar, Oskar, Osman, Otis, Owen, Pablo, Paddy
    - Padraig, Paolo, Patrick, Paul, Paulo, Pavel, Pedro, Percy, Pete, Peter, Phil, Philip
    - Phillip, Pierre, Piers, Piotr, Pranav, Quentin, Rafa, Rafael, Rafi, Rahul, Raj, Rajesh
    - Ralph, Rami, Ramon, Randall, Raphael, Rashad, Rashid, Raul, Ravi, Raymond, Reece, Reggie
    - Remy, Reuben, Rex, Reza, Rhys, Ricardo, Richard, Richie, Rick, Ricky, Rishi, Robbie, Robert
    - Roberto, Rocco, Roddy, Rodney, Rodrigo, Roger, Rohan, Rohit, Roland, Ron, Ronan, Ronnie
    - Rory, Ross, Roy, Ruben, Rufus, Rupert, Russ, Russell, Ryan, Sachin, Sahil, Salman, Sameer
    - Sami, Samir, Samuel, Sandeep, Sanjay, Santi, Saul, Scott, Seamus, Sean, Seb, Sebastian
    - Sergei, Sergio, Seth, Shane, Shaun, Shawn, Sid, Silas, Simon, Solomon, Somchai, Soren
    - Spencer, Stan, Stanley, Stefan, Stefano, Stephen, Steve, Steven, Stewart, Stu, Stuart
    - Suresh, Sven, Tadhg, Tanner, Tariq, Tate, Ted, Teddy, Terence, Terrence, Terry, Tevita, Theo
    - Theodore, Thiago, Thomas, Tiago, Tim, Timothy, Tobi, Tobias, Toby, Todd, Tom, Tomas, Tomasz
    - Tommy, Tony, Travis, Trent, Trevor, Trey, Tristan, Troy, Tucker, Tunde, Tyler, Tyrone, Tyson
    - Umar, Usman, Varun, Victor, Vijay, Vikram, Viktor, Vince, Vincent, Vinny, Vivek, Walter
    - Warren, Wayne, Wes, Wesley, Weston, Wilf, William, Winston, Wojtek, Wyatt, Xander, Xavier
    - Yann, Yash, Yasin, Yousef, Youssef, Yuri, Yusuf, Zac, Zach, Zachary, Zack, Zaid, Zain, Zak
    - Zane, Zayn, Zeke, Zoltan, Zubair
  she:
    - Aaliyah, Abbie, Abby, Abigail, Ada, Adaeze, Addison, Adele, Aditi, Adriana, Agnes, Agnieszka
    - Aileen, Aimee, Aisha, Aisling, Alana, Alejandra, Alessia, Alexa, Alexandra, Alexis, Alice
    - Alicia, Alina, Alisha, Alison, Allie, Allison, Alyssa, Amal, Amanda, Amara, Amber, Amelia
    - Amelie, Amina, Amira, Amy, Ana, Ananya, Anastasia, Anaya, Andrea, Angela, Angie, Anika
    - Anita, Anjali, Ann, Anna, Annabel, Annabelle, Anne, Annie, Annika, Anya, Aoife, Aria, Ariana
    - Asha, Ashley, Astrid, Audrey, Ava, Ayesha, Ayumi, Barbara, Bea, Beatrice, Beatriz, Becca
    - Becky, Bella, Beth, Bethany, Betty, Bev, Bianca, Bonnie, Bree, Brenda, Briana, Brianna
    - Bridget, Brittany, Bronagh, Bronwyn, Brooke, Bryony, Caitlin, Callie, Camila, Camilla
    - Camille, Candice, Caoimhe, Cara, Carla, Carly, Carmen, Carol, Carolina, Caroline, Carrie
    - Carys, Cass, Cassie, Catalina, Catherine, Cathy, Cecilia, Celeste, Celia, Celine, Chantelle
    - Charlotte, Cheryl, Chiara, Chioma, Chloe, Chrissy, Christina, Christine, Ciara, Cindy
    - Claire, Clara, Clare, Claudia, Cleo, Colleen, Connie, Cora, Cordelia, Courtney, Cristina
    - Cynthia, Daisy, Dana, Daniela, Danielle, Daphne, Darcy, Deb, Debbie, Deborah, Deepa, Deirdre
    - Delia, Delilah, Demi, Denise, Diana, Diane, Divya, Dolores, Donna, Dora, Doreen, Doris
    - Dorothy, Edie, Edith, Effie, Efua, Eileen, Eilidh, Elaine, Eleanor, Elena, Eleni, Elif
    - Elisa, Elise, Eliza, Elizabeth, Ella, Ellen, Ellie, Elodie, Eloise, Elsa, Elsie, Elspeth
    - Emilia, Emily, Emma, Erica, Erika, Erin, Esme, Esther, Eva, Evelyn, Evie, Ewa, Farah, Fatima
    - Faye, Felicity, Fenella, Ffion, Fiona, Frances, Francesca, Freya, Frida, Gabby, Gabriela
    - Gabriella, Gabrielle, Gail, Gemma, Genevieve, Georgie, Georgina, Gia, Gianna, Gillian, Gina
    - Giselle, Giulia, Gloria, Gracie, Greta, Gwen, Hailey, Haley, Hallie, Hana, Hanna, Hannah
    - Harriet, Hattie, Hayley, Heather, Heidi, Helen, Helena, Henrietta, Hilary, Hina, Hodan
    - Holly, Ida, Ilse, Imani, Imogen, Ines, Inez, Ingrid, Irene, Irina, Isabel, Isabella
    - Isabelle, Isha, Isla, Isobel, Itzel, Ivy, Izzy, Jacinta, Jackie, Jacqueline, Jada, Jade
    - Jane, Janelle, Janet, Janice, Jasmin, Jasmine, Jean, Jemima, Jemma, Jen, Jenna, Jennie
    - Jennifer, Jenny, Jess, Jessica, Jill, Joan, Joanna, Joanne, Jocelyn, Jodie, Johanna
    - Josephine, Josie, Joyce, Judith, Judy, Julia, Juliana, Julie, Juliet, Juliette, Kaitlyn
    - Kamala, Kara, Karen, Karina, Karla, Kasia, Kat, Kate, Katherine, Kathleen, Kathryn, Kathy
    - Katie, Katrina, Katy, Katya, Kavya, Kayla, Kaylee, Kayleigh, Keira, Keisha, Kelly, Kelsey
    - Kendra, Kerry, Khadija, Kiara, Kim, Kimberly, Kira, Kirsten, Kirsty, Kristen, Kristina
    - Kylie, Lacey, Laila, Lakshmi, Lana, Lara, Larissa, Latoya, Laura, Lauren, Layla, Leah
    - Leanne, Leila, Leilani, Lena, Leonie, Leticia, Lexi, Lia, Libby, Lila, Lillian, Lilly, Lily
    - Lina, Linda, Lindiwe, Lindsay, Lindsey, Lisa, Liv, Liz, Lizzie, Lois, Lola, Lorna, Lorraine
    - Lotte, Lottie, Louisa, Louise, Lucia, Lucy, Luisa, Lydia, Lynn, Mabel, Mackenzie, Maddie
    - Maddy, Madeleine, Madeline, Madison, Maeve, Magda, Maggie, Maisie, Mandy, Mara, Margaret
    - Margot, Marguerite, Maria, Mariam, Mariana, Maribel, Marie, Marion, Marisa, Marisol, Marissa
    - Marta, Martha, Martina, Mary, Maryam, Matilda, Maureen, Maxine, Maya, Meera, Meg, Megan
    - Meghan, Mei, Mel, Melanie, Melissa, Meredith, Mia, Michaela, Michelle, Mika, Mila, Millie
    - Mina, Mira, Miranda, Mirela, Miriam, Moira, Molly, Mona, Monica, Monique, Nadia, Nadine
    - Nalini, Nancy, Naomi, Natalia, Natalie, Natasha, Nayeli, Neha, Nell, Ngozi, Nia, Niamh
    - Nicola, Nicole, Nikki, Nina, Nisha, Noor, Nora, Norah, Nour, Odette, Oksana, Olga, Olivia
    - Orla, Paige, Paloma, Pam, Pamela, Patricia, Paula, Pauline, Peggy, Penelope, Perpetua, Petra
    - Philippa, Phoebe, Pippa, Polly, Pooja, Poppy, Preeti, Priya, Priyanka, Rachael, Rachel
    - Ramona, Rania, Raquel, Rebecca, Regina, Renee, Rhea, Rhiannon, Rita, Riya, Roisin, Rosa
    - Rosalind, Rosemary, Rosie, Roxy, Ruby, Rukhsana, Ruth, Saanvi, Sabrina, Sadie, Sakura, Sally
    - Salma, Samantha, Samira, Sana, Sandra, Saoirse, Sara, Sarah, Saskia, Scarlett, Selena
    - Selina, Serena, Shabnam, Shannon, Sharon, Shauna, Sheila, Shelby, Shelley, Shira, Shirley
    - Shona, Shreya, Sian, Sienna, Simone, Simran, Sinead, Siobhan, Skye, Sneha, Sofia, Sonia
    - Sonya, Sophia, Sophie, Stacey, Stacy, Stella, Steph, Stephanie, Sunita, Susan, Susie
    - Suzanne, Svetlana, Sylvia, Tabitha, Talia, Tamara, Tammy, Tamsin, Tania, Tanya, Tara, Tash
    - Tasha, Tatiana, Teresa, Tess, Tessa, Thandi, Thandiwe, Thea, Theresa, Tia, Tiana, Tiffany
    - Tilly, Tina, Tori, Tracey, Tracy, Trish, Ursula, Valentina, Valeria, Valerie, Vanessa, Vera
    - Verity, Veronica, Vicky, Vivian, Wendy, Whitney, Winnie, Ximena, Yara, Yasmin, Yasmine
    - Yolanda, Yuki, Yvette, Yvonne, Zahra, Zainab, Zara, Zeynep, Zoe, Zoey, Zofia, Zoya
  either:
    - Alex, Ari, Avery, Bailey, Blair, Blake, Cameron, Casey, Charlie, Chris, Dani, Devon, Ellis
    - Emery, Frankie, Harley, Harper, Harpreet, Hayden, Jamie, Jay, Jesse, Jin, Jo, Jordan, Jules
    - Kai, Kiran, Lee, Lou, Mandeep, Marley, Morgan, Nat, Nicky, Oluwaseun, Parker, Peyton, Quinn
    - Reese, Remi, Riley, Robin, Rowan, Sacha, Sam, Sammy, Sasha, Shay, Skyler, Stevie, Taylor
    - Tayo, Tenzin, Toni, Wei
