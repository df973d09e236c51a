BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE daily_margins (
	day TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	margin INTEGER NOT NULL, 
	CONSTRAINT pk_daily_margins PRIMARY KEY (day, player_id), 
	CONSTRAINT fk_daily_margins_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "daily_margins" VALUES('2027-01-15',1,8);
CREATE TABLE events (
	table_id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	seat INTEGER, 
	action TEXT, 
	action_id TEXT, 
	data JSON, 
	CONSTRAINT pk_events PRIMARY KEY (table_id, seq), 
	CONSTRAINT fk_events_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES(1,0,'open',1800000000.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "block"}, "1": {"bot": "easy"}}, "secret": "edc42491bf5813d1dad9823aaddc961a6bf44810aff8b00124a0c44893f6bb82", "deal": {"hands": [["2-1", "4-4", "6-5"], ["5-0", "6-0", "0-0"]], "rest": ["3-3", "6-1", "3-2", "5-4", "5-3", "2-0", "6-3", "6-6", "1-0", "4-1", "4-2", "4-3", "5-5", "3-0", "3-1", "6-4", "5-2", "5-1", "6-2", "2-2", "1-1", "4-0"], "lot": 0}, "next_secret": "354386735ea93f43c521b7ebaad92d942afdc97a907a29572edd4ada9220da02"}');
INSERT INTO "events" VALUES(1,1,'action',1800000001.625,0,'4-4','move-0',NULL);
INSERT INTO "events" VALUES(1,2,'action',1800000002.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(1,3,'action',1800000003.0,0,'pass','move-1',NULL);
INSERT INTO "events" VALUES(2,0,'open',1800000003.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "draw"}, "1": {"bot": "easy"}}, "secret": "1e2986b9a91990bcb092d5a24b11dd8f0d3f2412cabf1ff27ee18523bd54909f", "deal": {"hands": [["5-3", "6-3", "5-4"], ["5-5", "3-1", "3-2"]], "rest": ["2-0", "5-1", "4-1", "4-4", "5-0", "4-2", "6-1", "2-1", "6-2", "4-0", "3-0", "5-2", "0-0", "6-0", "1-1", "6-5", "1-0", "4-3", "6-4", "3-3", "6-6", "2-2"], "lot": 0}, "next_secret": "64d30ff2a66d5f1f51d4baa6e59172d1fcc3dcfac76b4145f67b14680a145dd0"}');
INSERT INTO "events" VALUES(2,1,'action',1800000004.375,1,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(2,2,'action',1800000005.125,0,'5-3@A','move-2',NULL);
INSERT INTO "events" VALUES(2,3,'action',1800000006.0,1,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(2,4,'action',1800000006.75,0,'5-4@B','move-3',NULL);
INSERT INTO "events" VALUES(2,5,'action',1800000007.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,6,'action',1800000007.75,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(2,7,'action',1800000008.75,0,'draw','move-4',NULL);
INSERT INTO "events" VALUES(2,8,'action',1800000009.5,0,'draw','move-5',NULL);
INSERT INTO "events" VALUES(2,9,'action',1800000010.25,0,'4-1@B','move-6',NULL);
INSERT INTO "events" VALUES(2,10,'action',1800000010.875,1,'3-1@B',NULL,NULL);
INSERT INTO "events" VALUES(3,0,'open',1800000011.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "muggins"}, "1": {"bot": "easy"}}, "secret": "6e0dc8bef48e50894ce985fff9c937ab5dee5a3d261ad2a912e8c4057f0e947c", "deal": {"hands": [["4-0", "1-1", "1-0"], ["6-4", "3-0", "5-4"]], "rest": ["5-5", "2-1", "4-2", "5-3", "3-2", "6-3", "0-0", "6-1", "5-1", "3-3", "3-1", "4-3", "2-0", "2-2", "6-5", "5-2", "6-6", "6-2", "4-1", "4-4", "6-0", "5-0"], "lot": 0}, "next_secret": "a48a6967d98aec4fc6305f01130d75e15c355ad9a67c81a1d654f48138e588ec"}');
INSERT INTO "events" VALUES(3,1,'action',1800000012.25,0,'4-0','move-7',NULL);
INSERT INTO "events" VALUES(3,2,'action',1800000012.875,1,'5-4@A',NULL,NULL);
INSERT INTO "events" VALUES(3,3,'action',1800000013.625,0,'1-0@B','move-8',NULL);
INSERT INTO "events" VALUES(3,4,'action',1800000014.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,5,'action',1800000014.625,1,'5-5@A',NULL,NULL);
INSERT INTO "events" VALUES(3,6,'action',1800000015.625,0,'1-1@B','move-9',NULL);
INSERT INTO "events" VALUES(4,0,'open',1800000016.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "all-fives"}, "1": {"bot": "easy"}}, "secret": "56f345328a0c9e88f3c89dac8c229b5114ec53422a63b450f21d9407d6cc6823", "deal": {"hands": [["6-5", "4-0", "4-4"], ["6-3", "2-2", "3-1"]], "rest": ["3-3", "2-1", "5-4", "5-0", "6-2", "6-0", "4-1", "4-2", "2-0", "5-1", "3-0", "4-3", "0-0", "5-5", "1-0", "1-1", "5-3", "6-6", "5-2", "6-4", "3-2", "6-1"], "lot": 1}, "next_secret": "1cf63884000c5185457b3de3871ff85f502615afffdd35bd1f8f0620d839ab11"}');
INSERT INTO "events" VALUES(4,1,'action',1800000017.25,1,'2-2',NULL,NULL);
INSERT INTO "events" VALUES(4,2,'action',1800000018.0,0,'draw','move-10',NULL);
INSERT INTO "events" VALUES(4,3,'action',1800000018.75,0,'draw','move-11',NULL);
INSERT INTO "events" VALUES(4,4,'action',1800000019.5,0,'2-1@A','move-12',NULL);
INSERT INTO "events" VALUES(4,5,'action',1800000020.125,1,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(4,6,'action',1800000020.875,0,'3-3@A','move-13',NULL);
INSERT INTO "events" VALUES(4,7,'action',1800000021.5,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(5,0,'open',1800000022.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "fives-and-threes"}, "1": {"bot": "easy"}}, "secret": "43e865f2a9fb2ea0e74ec127fbbda002ccbf4f0e129fddd6f8c6a98b7f092fdf", "deal": {"hands": [["0-0", "6-6", "6-0"], ["6-5", "5-4", "4-1"]], "rest": ["1-0", "4-2", "2-0", "5-1", "5-5", "6-3", "4-0", "4-4", "4-3", "3-2", "3-1", "6-1", "3-3", "6-2", "5-2", "1-1", "5-3", "2-2", "6-4", "2-1", "5-0", "3-0"], "lot": 1}, "next_secret": "b65822a2c80957693ce5faf75069e6d793e44dd9e3bccca1feb9e2284c5bdf6b"}');
INSERT INTO "events" VALUES(5,1,'action',1800000023.0,1,'5-4',NULL,NULL);
INSERT INTO "events" VALUES(5,2,'action',1800000023.75,0,'pass','move-14',NULL);
INSERT INTO "events" VALUES(5,3,'action',1800000024.625,1,'4-1@B',NULL,NULL);
INSERT INTO "events" VALUES(5,4,'action',1800000025.375,0,'pass','move-15',NULL);
INSERT INTO "events" VALUES(5,5,'action',1800000026.0,1,'6-5@A',NULL,NULL);
INSERT INTO "events" VALUES(6,0,'open',1800000026.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "bergen"}, "1": {"bot": "easy"}}, "secret": "b836da821c60fd0e419bf87773c10f1f50ca7e3c7cfa2ca1af1c618c2d3fab62", "deal": {"hands": [["6-4", "6-6", "2-2"], ["5-5", "6-1", "5-2"]], "rest": ["1-1", "6-5", "4-1", "4-4", "4-2", "3-3", "4-3", "3-2", "1-0", "4-0", "0-0", "3-0", "5-0", "5-4", "2-0", "5-1", "3-1", "2-1", "6-0", "6-3", "6-2", "5-3"], "lot": 1}, "next_secret": "e90356c163285613a801d054a10e7a01b3ec0ae24b46ed1e93dbaf04abc97410"}');
INSERT INTO "events" VALUES(6,1,'action',1800000027.375,0,'6-6','move-16',NULL);
INSERT INTO "events" VALUES(6,2,'action',1800000028.0,1,'6-1@A',NULL,NULL);
INSERT INTO "events" VALUES(6,3,'action',1800000028.75,0,'6-4@B','move-17',NULL);
INSERT INTO "events" VALUES(6,4,'action',1800000029.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,5,'action',1800000029.75,1,'1-1@A',NULL,NULL);
INSERT INTO "events" VALUES(6,6,'action',1800000030.75,0,'draw','move-18',NULL);
INSERT INTO "events" VALUES(6,7,'action',1800000031.5,0,'draw','move-19',NULL);
INSERT INTO "events" VALUES(6,8,'action',1800000032.25,0,'4-1@A','move-20',NULL);
INSERT INTO "events" VALUES(6,9,'action',1800000032.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,10,'action',1800000033.25,1,'4-4@A',NULL,NULL);
INSERT INTO "events" VALUES(6,11,'action',1800000034.25,0,'draw','move-21',NULL);
INSERT INTO "events" VALUES(6,12,'action',1800000035.0,0,'4-2@A','move-22',NULL);
INSERT INTO "events" VALUES(6,13,'action',1800000035.625,1,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(6,14,'action',1800000036.375,0,'6-5@A','move-23',NULL);
INSERT INTO "events" VALUES(6,15,'action',1800000037.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,16,'action',1800000037.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,17,'action',1800000038.0,1,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(6,18,'action',1800000038.75,0,'draw','move-24',NULL);
INSERT INTO "events" VALUES(6,19,'action',1800000039.5,0,'3-2@B','move-25',NULL);
INSERT INTO "events" VALUES(6,20,'action',1800000040.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,21,'action',1800000040.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,22,'action',1800000041.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,23,'action',1800000041.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,24,'action',1800000041.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,25,'action',1800000042.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,26,'action',1800000042.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,27,'action',1800000043.25,1,'2-0@B',NULL,NULL);
INSERT INTO "events" VALUES(6,28,'action',1800000044.0,0,'draw','move-26',NULL);
INSERT INTO "events" VALUES(6,29,'action',1800000044.75,0,'draw','move-27',NULL);
INSERT INTO "events" VALUES(6,30,'action',1800000045.5,0,'draw','move-28',NULL);
INSERT INTO "events" VALUES(6,31,'action',1800000046.25,0,'draw','move-29',NULL);
INSERT INTO "events" VALUES(6,32,'action',1800000047.0,0,'6-0@A','move-30',NULL);
INSERT INTO "events" VALUES(6,33,'action',1800000047.875,1,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,34,'action',1800000048.625,0,'draw','move-31',NULL);
INSERT INTO "events" VALUES(6,35,'action',1800000049.375,0,'draw','move-32',NULL);
INSERT INTO "events" VALUES(6,36,'action',1800000050.125,0,'draw','move-33',NULL);
INSERT INTO "events" VALUES(6,37,'action',1800000050.875,0,'pass','move-34',NULL);
INSERT INTO "events" VALUES(6,38,'action',1800000051.75,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,39,'action',1800000052.5,0,'5-1@A','move-35',NULL);
INSERT INTO "events" VALUES(6,40,'action',1800000053.375,1,'1-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,41,'action',1800000054.125,0,'pass','move-36',NULL);
INSERT INTO "events" VALUES(6,42,'action',1800000054.75,1,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,43,'action',1800000055.5,0,'3-1@A','move-37',NULL);
INSERT INTO "events" VALUES(6,44,'action',1800000056.125,1,'4-0@B',NULL,NULL);
INSERT INTO "events" VALUES(6,45,'action',1800000056.875,0,'2-1@A','move-38',NULL);
INSERT INTO "events" VALUES(6,46,'action',1800000057.5,1,'5-4@B',NULL,NULL);
INSERT INTO "events" VALUES(6,47,'action',1800000058.25,0,'2-2@A','move-39',NULL);
INSERT INTO "events" VALUES(6,48,'action',1800000058.875,1,'5-5@B',NULL,NULL);
INSERT INTO "events" VALUES(6,49,'action',1800000059.625,0,'6-2@A','move-40',NULL);
INSERT INTO "events" VALUES(6,50,'action',1800000060.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(6,51,'action',1800000061.0,0,'6-3@A','move-41',NULL);
INSERT INTO "events" VALUES(6,52,'action',1800000061.625,1,'3-3@A',NULL,NULL);
INSERT INTO "events" VALUES(7,0,'open',1800000062.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "partnership"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "1053014c6894fc3b0429e96f0737f9529bea05b2e2c8fdcb311d304c19e9da4a", "deal": {"hands": [["6-5", "4-0", "4-1"], ["6-6", "5-4", "1-1"], ["5-2", "6-1", "6-2"], ["6-0", "3-2", "4-2"]], "rest": ["3-1", "1-0", "6-3", "4-3", "5-5", "4-4", "2-1", "2-2", "0-0", "3-3", "5-1", "2-0", "5-3", "3-0", "6-4", "5-0"], "lot": 1}, "next_secret": "22b791bf81d3b608a43338499c2a4bec5baae911d351b3350007d2e058e624c0"}');
INSERT INTO "events" VALUES(7,1,'action',1800000062.875,1,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(7,2,'action',1800000063.5,2,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(7,3,'action',1800000063.875,3,'4-2@A',NULL,NULL);
INSERT INTO "events" VALUES(7,4,'action',1800000064.625,0,'4-0@A','move-42',NULL);
INSERT INTO "events" VALUES(7,5,'action',1800000065.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,6,'action',1800000065.625,2,'6-1@B',NULL,NULL);
INSERT INTO "events" VALUES(7,7,'action',1800000066.25,3,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(7,8,'action',1800000067.0,0,'6-5@A','move-43',NULL);
INSERT INTO "events" VALUES(7,9,'action',1800000067.875,1,'1-1@B',NULL,NULL);
INSERT INTO "events" VALUES(7,10,'action',1800000068.25,2,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(8,0,'open',1800000069.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "cuban"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "4ee980e6b3b55cebf18f8bc4e6b364d6cf7e4b9d839d24a9d72be7c241de11f7", "deal": {"hands": [["4-2", "6-2", "4-4"], ["5-1", "3-3", "2-0"], ["3-0", "2-2", "2-1"], ["3-2", "3-1", "5-0"]], "rest": ["4-3", "6-3", "6-4", "5-5", "6-6", "4-0", "5-4", "6-1", "1-0", "0-0", "1-1", "6-0", "6-5", "5-2", "4-1", "5-3"], "lot": 1}, "next_secret": "6eb6cce33179bf15ec673026a663ee634033ca590f698c3d730e4ebb0da8fe65"}');
INSERT INTO "events" VALUES(8,1,'action',1800000069.75,1,'3-3',NULL,NULL);
INSERT INTO "events" VALUES(8,2,'action',1800000070.125,2,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,3,'action',1800000070.75,3,'3-2@B',NULL,NULL);
INSERT INTO "events" VALUES(8,4,'action',1800000071.5,0,'4-2@B','move-44',NULL);
INSERT INTO "events" VALUES(8,5,'action',1800000072.125,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,6,'action',1800000072.75,2,'2-2@A',NULL,NULL);
INSERT INTO "events" VALUES(8,7,'action',1800000073.125,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,8,'action',1800000073.875,0,'6-2@A','move-45',NULL);
INSERT INTO "events" VALUES(8,9,'action',1800000074.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,10,'action',1800000074.875,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,11,'action',1800000075.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,12,'action',1800000076.25,0,'4-4@B','move-46',NULL);
INSERT INTO "events" VALUES(9,0,'open',1800000077.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "puerto-rican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "f113589a09ff3a69b73aebee46405d8d0210246cbe841690a6733191e36811cd", "deal": {"hands": [["6-0", "4-2", "6-6"], ["6-2", "4-0", "4-4"], ["2-1", "5-2", "1-1"], ["6-3", "3-3", "5-1"]], "rest": ["3-1", "5-0", "5-4", "5-3", "4-3", "6-5", "1-0", "3-0", "2-2", "0-0", "5-5", "6-1", "4-1", "6-4", "3-2", "2-0"], "lot": 0}, "next_secret": "d31803f03dcc104b94d3093440cead51f11ab56efc9b3abc9735a9b8d98a1553"}');
INSERT INTO "events" VALUES(9,1,'action',1800000077.75,0,'6-6','move-47',NULL);
INSERT INTO "events" VALUES(9,2,'action',1800000078.375,1,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(9,3,'action',1800000079.0,2,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(9,4,'action',1800000079.375,3,'6-3@B',NULL,NULL);
INSERT INTO "events" VALUES(9,5,'action',1800000080.125,0,'pass','move-48',NULL);
INSERT INTO "events" VALUES(9,6,'action',1800000080.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,7,'action',1800000081.125,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,8,'action',1800000081.75,3,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(9,9,'action',1800000082.5,0,'pass','move-49',NULL);
INSERT INTO "events" VALUES(9,10,'action',1800000083.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,11,'action',1800000083.75,2,'1-1@A',NULL,NULL);
INSERT INTO "events" VALUES(9,12,'action',1800000084.125,3,'3-3@B',NULL,NULL);
INSERT INTO "events" VALUES(10,0,'open',1800000084.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "dominican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "9214f79264c96d2e7ce7e69d638c0fae2e9f6de95a49712efde8fe6abe584c1f", "deal": {"hands": [["3-3", "5-4", "4-0"], ["1-1", "6-3", "2-2"], ["4-3", "5-2", "6-5"], ["6-2", "2-0", "1-0"]], "rest": ["0-0", "2-1", "6-6", "6-1", "4-4", "4-2", "4-1", "6-4", "5-0", "3-2", "3-0", "5-5", "6-0", "3-1", "5-1", "5-3"], "lot": 0}, "next_secret": "fb91a362186de3eb507a74b98700793950e706bd4549aa4d54a6e3bc894960e0"}');
INSERT INTO "events" VALUES(10,1,'action',1800000085.5,0,'3-3','move-50',NULL);
INSERT INTO "events" VALUES(10,2,'action',1800000086.125,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(10,3,'action',1800000086.75,2,'6-5@A',NULL,NULL);
INSERT INTO "events" VALUES(10,4,'action',1800000087.125,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,5,'action',1800000087.875,0,'5-4@A','move-51',NULL);
INSERT INTO "events" VALUES(10,6,'action',1800000088.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,7,'action',1800000089.125,2,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(10,8,'action',1800000089.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,9,'action',1800000090.25,0,'4-0@A','move-52',NULL);
INSERT INTO "events" VALUES(11,0,'open',1800000091.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "jamaican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "8736b239b82f6957e1db326fe4a800b12531c571bf3acb8d2b983891c8bf5edd", "deal": {"hands": [["5-2", "4-0", "6-5"], ["5-3", "6-1", "3-0"], ["2-2", "5-4", "5-5"], ["5-0", "2-0", "3-3"]], "rest": ["1-0", "4-3", "6-6", "3-2", "4-4", "3-1", "6-0", "6-4", "0-0", "6-3", "5-1", "2-1", "6-2", "4-1", "4-2", "1-1"], "lot": 2}, "next_secret": "a145007099f08aa6e2580b144b4c146f1c3ac1f8d9990b44963862a33ed0e291"}');
INSERT INTO "events" VALUES(11,1,'action',1800000091.625,2,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(11,2,'action',1800000092.0,3,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(11,3,'action',1800000093.0,0,'4-0@A','move-53',NULL);
INSERT INTO "events" VALUES(11,4,'action',1800000093.625,1,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(11,5,'action',1800000094.0,2,'5-4@A',NULL,NULL);
INSERT INTO "events" VALUES(11,6,'action',1800000094.625,3,'3-3@B',NULL,NULL);
INSERT INTO "events" VALUES(11,7,'action',1800000095.375,0,'5-2@A','move-54',NULL);
INSERT INTO "events" VALUES(11,8,'action',1800000096.0,1,'3-0@B',NULL,NULL);
INSERT INTO "events" VALUES(11,9,'action',1800000096.375,2,'2-2@A',NULL,NULL);
INSERT INTO "events" VALUES(12,0,'open',1800000097.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "mexican-train"}, "1": {"bot": "easy"}}, "secret": "d3543c4e063de786e4c6e9457c7f7da9bb1e07f57e2f6a0487871f8731a6ef5b", "deal": {"hands": [["3-2", "4-3", "6-0"], ["6-5", "2-0", "1-1"]], "rest": ["5-5", "2-2", "0-0", "4-2", "4-1", "3-3", "6-3", "3-0", "1-0", "4-0", "5-3", "3-1", "2-1", "4-4", "6-1", "6-4", "6-2", "5-2", "5-1", "5-0", "5-4"], "lot": 0}, "next_secret": "c1d272d19ab4aa2c90ca53e8e75f2c375f6728b0d26dd2ceb30c54fb7083119c"}');
INSERT INTO "events" VALUES(12,1,'action',1800000098.0,0,'6-0@A','move-55',NULL);
INSERT INTO "events" VALUES(12,2,'action',1800000098.875,1,'6-5@C',NULL,NULL);
INSERT INTO "events" VALUES(12,3,'action',1800000099.625,0,'draw','move-56',NULL);
INSERT INTO "events" VALUES(12,4,'action',1800000100.375,0,'5-5@C','move-57',NULL);
INSERT INTO "events" VALUES(12,5,'action',1800000101.125,0,'draw','move-58',NULL);
INSERT INTO "events" VALUES(12,6,'action',1800000101.875,0,'pass','move-59',NULL);
INSERT INTO "events" VALUES(12,7,'action',1800000102.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,8,'action',1800000102.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,9,'action',1800000103.875,0,'draw','move-60',NULL);
INSERT INTO "events" VALUES(12,10,'action',1800000104.625,0,'pass','move-61',NULL);
INSERT INTO "events" VALUES(12,11,'action',1800000105.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,12,'action',1800000105.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,13,'action',1800000106.625,0,'draw','move-62',NULL);
INSERT INTO "events" VALUES(12,14,'action',1800000107.375,0,'pass','move-63',NULL);
INSERT INTO "events" VALUES(12,15,'action',1800000108.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,16,'action',1800000108.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,17,'action',1800000109.375,0,'draw','move-64',NULL);
INSERT INTO "events" VALUES(12,18,'action',1800000110.125,0,'pass','move-65',NULL);
INSERT INTO "events" VALUES(12,19,'action',1800000110.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,20,'action',1800000111.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,21,'action',1800000112.125,0,'draw','move-66',NULL);
INSERT INTO "events" VALUES(12,22,'action',1800000112.875,0,'pass','move-67',NULL);
INSERT INTO "events" VALUES(12,23,'action',1800000113.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,24,'action',1800000113.875,1,'5-3@C',NULL,NULL);
INSERT INTO "events" VALUES(12,25,'action',1800000114.875,0,'3-0@A','move-68',NULL);
INSERT INTO "events" VALUES(12,26,'action',1800000115.5,1,'6-3@B',NULL,NULL);
INSERT INTO "events" VALUES(12,27,'action',1800000116.25,0,'3-2@A','move-69',NULL);
INSERT INTO "events" VALUES(12,28,'action',1800000116.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,29,'action',1800000117.5,1,'3-1@B',NULL,NULL);
INSERT INTO "events" VALUES(12,30,'action',1800000118.25,0,'2-2@A','move-70',NULL);
INSERT INTO "events" VALUES(12,31,'action',1800000119.0,0,'4-2@A','move-71',NULL);
INSERT INTO "events" VALUES(12,32,'action',1800000119.875,1,'1-1@B',NULL,NULL);
INSERT INTO "events" VALUES(12,33,'action',1800000120.25,1,'1-0@B',NULL,NULL);
INSERT INTO "events" VALUES(12,34,'action',1800000121.0,0,'4-3@A','move-72',NULL);
INSERT INTO "events" VALUES(12,35,'action',1800000121.625,1,'0-0@B',NULL,NULL);
INSERT INTO "events" VALUES(12,36,'action',1800000122.0,1,'2-0@B',NULL,NULL);
INSERT INTO "events" VALUES(12,37,'action',1800000123.0,0,'3-3@A','move-73',NULL);
INSERT INTO "events" VALUES(12,38,'action',1800000123.75,0,'draw','move-74',NULL);
INSERT INTO "events" VALUES(12,39,'action',1800000124.5,0,'pass','move-75',NULL);
INSERT INTO "events" VALUES(12,40,'action',1800000125.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,41,'action',1800000125.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,42,'action',1800000126.5,0,'2-1@B','move-76',NULL);
INSERT INTO "events" VALUES(12,43,'action',1800000127.125,1,'4-1@B',NULL,NULL);
INSERT INTO "events" VALUES(12,44,'action',1800000127.875,0,'draw','move-77',NULL);
INSERT INTO "events" VALUES(12,45,'action',1800000128.625,0,'pass','move-78',NULL);
INSERT INTO "events" VALUES(12,46,'action',1800000129.25,1,'4-4@B',NULL,NULL);
INSERT INTO "events" VALUES(13,0,'open',1800000129.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "chicken-foot"}, "1": {"bot": "easy"}}, "secret": "49c9b8c1b12153942a4c998e3b05032050af1ca0473ee51b4c0358e393e93603", "deal": {"hands": [["5-5", "3-1", "6-3"], ["4-4", "2-2", "6-0"]], "rest": ["3-0", "6-5", "4-1", "3-2", "6-4", "3-3", "2-0", "5-1", "1-1", "5-4", "6-2", "2-1", "1-0", "4-2", "5-0", "6-1", "4-0", "0-0", "5-2", "4-3", "5-3"], "lot": 1}, "next_secret": "e82b69eae86fb72e0d765e9ca58e58008bc7b2c5ccf144d8381c412430c37812"}');
INSERT INTO "events" VALUES(13,1,'action',1800000130.5,1,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(13,2,'action',1800000131.25,0,'6-3@B','move-79',NULL);
INSERT INTO "events" VALUES(13,3,'action',1800000131.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,4,'action',1800000132.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,5,'action',1800000133.25,0,'draw','move-80',NULL);
INSERT INTO "events" VALUES(13,6,'action',1800000134.0,0,'6-5@C','move-81',NULL);
INSERT INTO "events" VALUES(13,7,'action',1800000134.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,8,'action',1800000135.0,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,9,'action',1800000136.0,0,'draw','move-82',NULL);
INSERT INTO "events" VALUES(13,10,'action',1800000136.75,0,'pass','move-83',NULL);
INSERT INTO "events" VALUES(13,11,'action',1800000137.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,12,'action',1800000137.75,1,'6-4@D',NULL,NULL);
INSERT INTO "events" VALUES(13,13,'action',1800000138.75,0,'3-1@B','move-84',NULL);
INSERT INTO "events" VALUES(13,14,'action',1800000139.625,1,'4-4@D',NULL,NULL);
INSERT INTO "events" VALUES(13,15,'action',1800000140.375,0,'draw','move-85',NULL);
INSERT INTO "events" VALUES(13,16,'action',1800000141.125,0,'pass','move-86',NULL);
INSERT INTO "events" VALUES(13,17,'action',1800000141.75,1,'4-1@E',NULL,NULL);
INSERT INTO "events" VALUES(13,18,'action',1800000142.5,0,'draw','move-87',NULL);
INSERT INTO "events" VALUES(13,19,'action',1800000143.25,0,'pass','move-88',NULL);
INSERT INTO "events" VALUES(13,20,'action',1800000143.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,21,'action',1800000144.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,22,'action',1800000145.25,0,'draw','move-89',NULL);
INSERT INTO "events" VALUES(13,23,'action',1800000146.0,0,'pass','move-90',NULL);
INSERT INTO "events" VALUES(13,24,'action',1800000146.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,25,'action',1800000147.0,1,'5-4@F',NULL,NULL);
INSERT INTO "events" VALUES(13,26,'action',1800000148.0,0,'draw','move-91',NULL);
INSERT INTO "events" VALUES(13,27,'action',1800000148.75,0,'pass','move-92',NULL);
INSERT INTO "events" VALUES(13,28,'action',1800000149.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,29,'action',1800000149.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,30,'action',1800000150.75,0,'draw','move-93',NULL);
INSERT INTO "events" VALUES(13,31,'action',1800000151.5,0,'pass','move-94',NULL);
INSERT INTO "events" VALUES(13,32,'action',1800000152.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,33,'action',1800000152.5,1,'4-2@G',NULL,NULL);
INSERT INTO "events" VALUES(13,34,'action',1800000153.5,0,'2-0@A','move-95',NULL);
INSERT INTO "events" VALUES(13,35,'action',1800000154.375,1,'5-1@C',NULL,NULL);
INSERT INTO "events" VALUES(13,36,'action',1800000155.125,0,'3-2@A','move-96',NULL);
INSERT INTO "events" VALUES(13,37,'action',1800000155.75,1,'2-1@B',NULL,NULL);
INSERT INTO "events" VALUES(13,38,'action',1800000156.5,0,'3-3@A','move-97',NULL);
INSERT INTO "events" VALUES(13,39,'action',1800000157.125,1,'3-0@H',NULL,NULL);
INSERT INTO "events" VALUES(13,40,'action',1800000157.875,0,'draw','move-98',NULL);
INSERT INTO "events" VALUES(13,41,'action',1800000158.625,0,'pass','move-99',NULL);
INSERT INTO "events" VALUES(13,42,'action',1800000159.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,43,'action',1800000159.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,44,'action',1800000160.625,0,'draw','move-100',NULL);
INSERT INTO "events" VALUES(13,45,'action',1800000161.375,0,'pass','move-101',NULL);
INSERT INTO "events" VALUES(13,46,'action',1800000162.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,47,'action',1800000162.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,48,'action',1800000163.375,0,'draw','move-102',NULL);
INSERT INTO "events" VALUES(13,49,'action',1800000164.125,0,'pass','move-103',NULL);
INSERT INTO "events" VALUES(13,50,'action',1800000164.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,51,'action',1800000165.125,1,'4-3@I',NULL,NULL);
INSERT INTO "events" VALUES(13,52,'action',1800000166.125,0,'draw','move-104',NULL);
INSERT INTO "events" VALUES(13,53,'action',1800000166.875,0,'5-3@J','move-105',NULL);
INSERT INTO "events" VALUES(13,54,'action',1800000167.5,1,'0-0@H',NULL,NULL);
INSERT INTO "events" VALUES(13,55,'action',1800000168.25,0,'1-0@K','move-106',NULL);
INSERT INTO "events" VALUES(13,56,'action',1800000168.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,57,'action',1800000169.625,0,'5-0@L','move-107',NULL);
INSERT INTO "events" VALUES(13,58,'action',1800000170.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,59,'action',1800000171.0,0,'4-0@M','move-108',NULL);
INSERT INTO "events" VALUES(13,60,'action',1800000171.625,1,'6-1@C',NULL,NULL);
INSERT INTO "events" VALUES(13,61,'action',1800000172.375,0,'6-2@B','move-109',NULL);
INSERT INTO "events" VALUES(13,62,'action',1800000173.0,1,'2-2@G',NULL,NULL);
INSERT INTO "events" VALUES(14,0,'open',1800000174.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "quick"}, "1": {"player": 2, "entropy": "quick"}}, "secret": "1557ea586fa00cf06781680284b50f4ac6a215e4ad0eff96a859923860d240d4+19f81afe4f1af42d3a0d4484515ae18d3c08418b356e257e1a0cb1744447ba70", "deal": {"hands": [["2-1", "6-1", "5-5", "3-2", "6-0", "6-2", "3-3"], ["3-0", "4-0", "5-0", "6-4", "4-2", "1-1", "1-0"]], "rest": ["6-3", "5-2", "2-2", "0-0", "5-1", "6-5", "4-1", "5-4", "4-4", "5-3", "3-1", "6-6", "2-0", "4-3"], "lot": 1}, "next_secret": "c5b61e717a3fa7892c9037a8fd71f7c694c4a3a969a4ec1af6e2d1e87bdbacf2"}');
INSERT INTO "events" VALUES(14,1,'action',1800000175.125,0,'5-5','move-110',NULL);
INSERT INTO "events" VALUES(14,2,'action',1800000176.125,1,'5-0@A','move-111',NULL);
INSERT INTO "events" VALUES(14,3,'forfeit',1800000177.625,1,NULL,NULL,'{"why": "resigned", "ratings": [[1605, 105], [1395, -105]]}');
INSERT INTO "events" VALUES(14,4,'rematch',1800000178.375,1,NULL,NULL,'{"code": "2T77VAJ6"}');
INSERT INTO "events" VALUES(15,0,'open',1800000178.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "reserved": true}, "1": {"player": 2, "entropy": ""}}, "secret": "c5b61e717a3fa7892c9037a8fd71f7c694c4a3a969a4ec1af6e2d1e87bdbacf2", "rematch_of": "Y4T9EWPV"}');
INSERT INTO "events" VALUES(15,1,'close',1800000283.625,NULL,NULL,NULL,'{"why": "expired"}');
INSERT INTO "events" VALUES(16,0,'open',1800000179.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}, "2": {}}, "secret": "ea4a7fb5506f50c923ee717f2cf75748fcb4279f469488f2101a2c81c104e4ce"}');
INSERT INTO "events" VALUES(16,1,'sit',1800000179.875,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,2,'stand',1800000180.375,1,NULL,NULL,'{"seats": {"1": {}}}');
INSERT INTO "events" VALUES(16,3,'sit',1800000181.125,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,4,'seat',1800000181.875,NULL,NULL,NULL,'{"seats": {"2": {"bot": "easy"}}, "deal": {"hands": [["5-2", "6-6", "5-3", "6-0", "4-3"], ["4-1", "4-4", "1-1", "0-0", "5-1"], ["6-4", "3-3", "1-0", "6-5", "6-3"]], "rest": ["6-2", "2-1", "5-4", "4-0", "2-2", "6-1", "5-5", "3-2", "4-2", "3-1", "5-0", "2-0", "3-0"], "lot": 0}, "next_secret": "6fdaef60b7d7046b57c932c7c7016f0eebf0ad5faa4b3830320d9dffc22751bd"}');
INSERT INTO "events" VALUES(16,5,'forfeit',1800000182.375,1,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(16,6,'timeout',1800000284.125,0,'6-6',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,7,'action',1800000284.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,8,'action',1800000285.0,1,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(16,9,'action',1800000285.375,2,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(16,10,'timeout',1800000386.625,0,'5-3@B',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,11,'action',1800000387.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,12,'action',1800000387.375,1,'2-1@A',NULL,NULL);
INSERT INTO "events" VALUES(16,13,'action',1800000387.75,2,'3-3@B',NULL,NULL);
INSERT INTO "events" VALUES(16,14,'forfeit',1800000489.0,0,NULL,NULL,'{"why": "timeouts"}');
INSERT INTO "events" VALUES(17,0,'open',1800000490.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "takeback"}, "1": {"bot": "easy"}}, "secret": "01725754cfce12cd8bd25e0f47fbd0498d8f049559573d6ed5750b74dea64369", "deal": {"hands": [["3-3", "4-3", "5-4", "3-0", "5-2", "6-4", "5-5"], ["2-0", "1-0", "2-2", "6-2", "0-0", "4-4", "3-2"]], "rest": ["6-3", "5-3", "6-0", "6-6", "5-1", "6-5", "1-1", "4-1", "4-2", "5-0", "2-1", "3-1", "4-0", "6-1"], "lot": 1}, "next_secret": "3d9c7968e0876377ee32aedc0951daed6b96134b6665486a3e89bcb20219592e"}');
INSERT INTO "events" VALUES(17,1,'action',1800000491.125,0,'5-5','move-112',NULL);
INSERT INTO "events" VALUES(17,2,'action',1800000491.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(17,3,'action',1800000492.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(17,4,'action',1800000492.75,1,'5-3@A',NULL,NULL);
INSERT INTO "events" VALUES(17,5,'action',1800000493.5,0,'3-3@A','move-113',NULL);
INSERT INTO "events" VALUES(17,6,'action',1800000494.125,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(17,7,'takeback',1800000494.875,0,NULL,NULL,'{"moves": 4}');
INSERT INTO "events" VALUES(17,8,'forfeit',1800000495.375,0,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(18,0,'open',1800000496.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {"bot": "hard"}}, "secret": "4dcf9281748173fa03bcf5179796f172e077af529fabc56a26f9317828d9bd14", "preface": {"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-6", "3-1", "1-0"], ["6-3", "5-4", "2-2"]], "rest": ["4-3", "6-5", "6-1", "2-0", "5-2", "5-5", "5-3", "3-2", "3-3", "2-1", "6-2", "4-0", "4-1", "6-0", "1-1", "5-1", "6-4", "4-2", "4-4", "5-0", "3-0", "0-0"], "lot": 0}, "actions": ["6-6", "6-3@A"]}}');
INSERT INTO "events" VALUES(18,1,'action',1800000496.75,0,'3-1@A','move-114',NULL);
INSERT INTO "events" VALUES(18,2,'action',1800000497.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(18,3,'action',1800000498.125,0,'1-0@A','move-115',NULL);
INSERT INTO "events" VALUES(19,0,'open',1800000499.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}}, "secret": "de9d77940fd190c52be653b32762e4edd3d6f1328d8845623c96ff3853246b38"}');
INSERT INTO "events" VALUES(19,1,'sit',1800000500.25,1,NULL,NULL,'{"seats": {"1": {"player": 2, "entropy": ""}}, "deal": {"hands": [["3-3", "2-0", "6-0"], ["4-0", "4-1", "1-0"]], "rest": ["5-0", "3-1", "6-2", "3-2", "3-0", "6-6", "4-4", "5-2", "4-2", "5-3", "4-3", "5-4", "6-5", "6-1", "0-0", "6-4", "5-5", "6-3", "2-1", "1-1", "5-1", "2-2"], "lot": 1}, "next_secret": "e950b601b17bab4f88c3009e15671958844e054c6c5048cf213801a6c61410e5"}');
INSERT INTO "events" VALUES(19,2,'action',1800000501.0,0,'3-3','move-116',NULL);
INSERT INTO "events" VALUES(19,3,'action',1800000502.0,1,'pass','move-117',NULL);
INSERT INTO "events" VALUES(19,4,'action',1800000502.75,0,'pass','move-118','{"deal": {"hands": [["3-2", "3-3", "3-0"], ["5-2", "4-4", "3-1"]], "rest": ["5-3", "4-2", "6-1", "6-3", "4-3", "2-0", "5-0", "6-2", "5-5", "2-2", "2-1", "6-0", "0-0", "4-1", "4-0", "6-5", "1-0", "5-1", "5-4", "6-4", "6-6", "1-1"], "lot": 1}, "next_secret": "0bd3b53a479bb4d68c5e0e682970655d0a7f11e99960a45c5b0f527eb97bdd8a"}');
INSERT INTO "events" VALUES(20,0,'open',1800000503.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "waiting"}, "1": {}}, "secret": "9ed9e13672e8ede157b93c014aae1a73b4af250398f58ea9e1ed58b958fbecd4"}');
CREATE TABLE messages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	seat INTEGER, 
	text TEXT, 
	phrase TEXT, 
	at DOUBLE NOT NULL, 
	CONSTRAINT fk_messages_table_id FOREIGN KEY(table_id) REFERENCES tables (id), 
	CONSTRAINT fk_messages_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "messages" VALUES(1,14,1,0,'¡Capicúa! ''ñ'' 🁫',NULL,1800000177.0);
INSERT INTO "messages" VALUES(2,14,2,1,NULL,'good-game',1800000177.375);
CREATE TABLE offers (
	code TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_offers PRIMARY KEY (code, player_id)
);
INSERT INTO "offers" VALUES('2T77VAJ6',2,1800000178.875);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	username TEXT, 
	password_hash TEXT, 
	banned BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT uq_players_username UNIQUE (username)
);
INSERT INTO "players" VALUES(1,'Ana','ana','$argon2id$v=19$m=8,t=1,p=1$alFZuOkRjHU$dtoZxA',0,1800000000.375);
INSERT INTO "players" VALUES(2,'Beto',NULL,NULL,0,1800000000.5);
INSERT INTO "players" VALUES(3,'',NULL,NULL,0,0.0);
INSERT INTO "players" VALUES(4,'Dani','dani','$argon2id$v=19$m=8,t=1,p=1$nv5FGy8e9rA$CdDsEw',1,1800000000.75);
CREATE TABLE progress (
	player_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	stored_at DOUBLE NOT NULL, 
	entry JSON NOT NULL, 
	CONSTRAINT pk_progress PRIMARY KEY (player_id, kind, "key"), 
	CONSTRAINT fk_progress_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "progress" VALUES(1,'match','67UNMCVW',1800000003.125,'{"kind": "match", "key": "67UNMCVW", "at": 1800000003, "game": "block", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','4K74NEJF',1800000011.0,'{"kind": "match", "key": "4K74NEJF", "at": 1800000010, "game": "draw", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','X8JBUR26',1800000015.75,'{"kind": "match", "key": "X8JBUR26", "at": 1800000015, "game": "muggins", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','2WQZDUPX',1800000021.625,'{"kind": "match", "key": "2WQZDUPX", "at": 1800000021, "game": "all-fives", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','PER6PPC6',1800000026.125,'{"kind": "match", "key": "PER6PPC6", "at": 1800000026, "game": "fives-and-threes", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','SQ9R7UT9',1800000061.75,'{"kind": "match", "key": "SQ9R7UT9", "at": 1800000061, "game": "bergen", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','JMVH8MSM',1800000068.625,'{"kind": "match", "key": "JMVH8MSM", "at": 1800000068, "game": "partnership", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','GYCQWA47',1800000076.375,'{"kind": "match", "key": "GYCQWA47", "at": 1800000076, "game": "cuban", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','FRSA3WGW',1800000084.25,'{"kind": "match", "key": "FRSA3WGW", "at": 1800000084, "game": "puerto-rican", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','3NNBDSSM',1800000090.375,'{"kind": "match", "key": "3NNBDSSM", "at": 1800000090, "game": "dominican", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','VUCMMRE8',1800000096.75,'{"kind": "match", "key": "VUCMMRE8", "at": 1800000096, "game": "jamaican", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','EXPMHM37',1800000129.375,'{"kind": "match", "key": "EXPMHM37", "at": 1800000129, "game": "mexican-train", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','TYJXBFCA',1800000173.125,'{"kind": "match", "key": "TYJXBFCA", "at": 1800000173, "game": "chicken-foot", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'puzzle','2lyht7vm',1800000489.75,'{"kind": "puzzle", "key": "2lyht7vm", "at": 1800000489, "solved": true, "action": "2-1@C", "themes": ["read-pass"], "rating": 1470}');
INSERT INTO "progress" VALUES(1,'daily','2027-01-15',1800000490.125,'{"kind": "daily", "key": "2027-01-15", "at": 1798711285, "margin": 8, "computer": 67, "actions": ["5-0@A", "6-0@A", "1-0@A", "2-0@A", "4-4@B", "5-4@A", "draw", "1-1@B", "3-0@B"]}');
INSERT INTO "progress" VALUES(1,'match','HCCQE5P2',1800000495.5,'{"kind": "match", "key": "HCCQE5P2", "at": 1800000495, "game": "draw", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": true}');
CREATE TABLE puzzle_ratings (
	puzzle TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	tries INTEGER NOT NULL, 
	CONSTRAINT pk_puzzle_ratings PRIMARY KEY (puzzle)
);
INSERT INTO "puzzle_ratings" VALUES('2lyht7vm',1.44358316840444217627e+03,1);
CREATE TABLE ratings (
	player_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (player_id, variant), 
	CONSTRAINT fk_ratings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES(1,'block',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(2,'block',2.23646105068595026912e+01,8.06590141354368,1);
CREATE TABLE reviewed_rounds (
	code TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	review JSON NOT NULL, 
	CONSTRAINT pk_reviewed_rounds PRIMARY KEY (code, place), 
	CONSTRAINT fk_reviewed_rounds_code FOREIGN KEY(code) REFERENCES reviews (code) ON DELETE CASCADE
);
INSERT INTO "reviewed_rounds" VALUES('bdce82ffe9c4c949c16f',0,'{"number": 1, "decisions": [], "luck": [{"seat": 0, "at": null, "points": 8.36}, {"seat": 1, "at": null, "points": -10.54}], "moments": [{"at": 0, "seat": 0, "chance": 0.7988}, {"at": 1, "seat": 1, "chance": 0.2269}, {"at": 2, "seat": 0, "chance": 0.7337}, {"at": 3, "seat": 1, "chance": 0.0}, {"at": 4, "seat": 0, "chance": 0.8788}], "before": [0.5, 0.5], "after": [1.0, 0.0], "unknown": 0}');
CREATE TABLE reviews (
	code TEXT NOT NULL, 
	wanted INTEGER NOT NULL, 
	done INTEGER NOT NULL, 
	tries INTEGER NOT NULL, 
	due_at DOUBLE, 
	CONSTRAINT pk_reviews PRIMARY KEY (code)
);
INSERT INTO "reviews" VALUES('bdce82ffe9c4c949c16f',1,1,0,NULL);
INSERT INTO "reviews" VALUES('FRCW5R5K',1,0,0,1800000504.625);
CREATE TABLE seats (
	table_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	side INTEGER NOT NULL, 
	player_id INTEGER, 
	bot TEXT, 
	ended_at DOUBLE, 
	result TEXT, 
	forfeited TEXT, 
	score INTEGER, 
	rounds INTEGER, 
	rounds_won INTEGER, 
	rating INTEGER, 
	rating_change INTEGER, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, seat), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES(1,0,0,1,NULL,1800000003.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(1,1,1,NULL,'easy',1800000003.0,'win',NULL,14,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,0,1,NULL,1800000010.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1,NULL,'easy',1800000010.875,'win',NULL,15,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,0,1,NULL,1800000015.625,'win',NULL,15,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,1,NULL,'easy',1800000015.625,'loss',NULL,5,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,0,1,NULL,1800000021.5,'loss',NULL,15,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,1,NULL,'easy',1800000021.5,'win',NULL,35,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,0,1,NULL,1800000026.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,1,NULL,'easy',1800000026.0,'win',NULL,6,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,0,1,NULL,1800000061.625,'loss',NULL,6,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,1,NULL,'easy',1800000061.625,'win',NULL,9,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,0,1,NULL,1800000068.25,'win',NULL,14,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,1,1,NULL,'easy',1800000068.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,0,NULL,'easy',1800000068.25,'win',NULL,14,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,3,1,NULL,'easy',1800000068.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,0,0,1,NULL,1800000076.25,'win',NULL,15,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,1,1,NULL,'easy',1800000076.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,2,0,NULL,'easy',1800000076.25,'win',NULL,15,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,3,1,NULL,'easy',1800000076.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,0,0,1,NULL,1800000084.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,1,1,NULL,'easy',1800000084.125,'win',NULL,127,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,2,0,NULL,'easy',1800000084.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,3,1,NULL,'easy',1800000084.125,'win',NULL,127,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,0,0,1,NULL,1800000090.25,'win',NULL,49,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,1,1,NULL,'easy',1800000090.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,2,0,NULL,'easy',1800000090.25,'win',NULL,49,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,3,1,NULL,'easy',1800000090.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,0,0,1,NULL,1800000096.375,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,1,1,NULL,'easy',1800000096.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,2,0,NULL,'easy',1800000096.375,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,3,1,NULL,'easy',1800000096.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(12,0,0,1,NULL,1800000129.25,'loss',NULL,11,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(12,1,1,NULL,'easy',1800000129.25,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(13,0,0,1,NULL,1800000173.0,'loss',NULL,19,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,1,1,NULL,'easy',1800000173.0,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(14,0,0,1,NULL,1800000177.625,'win',NULL,0,0,0,1605,105);
INSERT INTO "seats" VALUES(14,1,1,2,NULL,1800000177.625,'loss','resigned',0,0,0,1395,-105);
INSERT INTO "seats" VALUES(15,0,0,NULL,NULL,1800000283.625,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(15,1,1,2,NULL,1800000283.625,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,0,0,1,NULL,1800000489.0,'loss','timeouts',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,1,1,3,NULL,1800000182.375,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,2,2,NULL,'easy',1800000489.0,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(17,0,0,1,NULL,1800000495.375,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(17,1,1,NULL,'easy',1800000495.375,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,0,0,1,NULL,1800000498.125,NULL,NULL,13,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(18,1,1,NULL,'hard',1800000498.125,NULL,NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,1,1,2,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(20,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(20,1,1,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('378f7bfaeec8b9b1',1800000504.5);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('cb63f8ad957181e9e8fb02dfa26d0d8c70705e21cea3b076f83802694fa18488',1,'eeb7a71532fbd80e947455951546ca4ad0cd69df6e4f59ff777804384d0c2d6e',1800000000.375);
INSERT INTO "sessions" VALUES('5c868c9e813fddb837dec8afca236de1cda8a29bfba2de90760fb9ca82b61e49',2,'e7f6b75a2664b7e2c9a14ac1954d840e6bd5770aed62aabb421b304cdf4888cf',1800000000.5);
CREATE TABLE snapshots (
	table_id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (table_id, seq), 
	CONSTRAINT fk_snapshots_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "snapshots" VALUES(2,4,3,'{"seq": 4, "changed_at": 1800000006.75, "secret": "64d30ff2a66d5f1f51d4baa6e59172d1fcc3dcfac76b4145f67b14680a145dd0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "5-4@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000006.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000009.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[2, 1]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-3", "6-3", "5-4"], ["5-5", "3-1", "3-2"]], "rest": ["2-0", "5-1", "4-1", "4-4", "5-0", "4-2", "6-1", "2-1", "6-2", "4-0", "3-0", "5-2", "0-0", "6-0", "1-1", "6-5", "1-0", "4-3", "6-4", "3-3", "6-6", "2-2"], "lot": 0}, "actions": ["5-5", "5-3@A", "3-2@A", "5-4@B"]}], "proofs": [["1e2986b9a91990bcb092d5a24b11dd8f0d3f2412cabf1ff27ee18523bd54909f", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(2,8,3,'{"seq": 8, "changed_at": 1800000009.5, "secret": "64d30ff2a66d5f1f51d4baa6e59172d1fcc3dcfac76b4145f67b14680a145dd0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000009.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000012.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[2, 1]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-3", "6-3", "5-4"], ["5-5", "3-1", "3-2"]], "rest": ["2-0", "5-1", "4-1", "4-4", "5-0", "4-2", "6-1", "2-1", "6-2", "4-0", "3-0", "5-2", "0-0", "6-0", "1-1", "6-5", "1-0", "4-3", "6-4", "3-3", "6-6", "2-2"], "lot": 0}, "actions": ["5-5", "5-3@A", "3-2@A", "5-4@B", "draw", "2-0@A", "draw", "draw"]}], "proofs": [["1e2986b9a91990bcb092d5a24b11dd8f0d3f2412cabf1ff27ee18523bd54909f", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(3,4,3,'{"seq": 4, "changed_at": 1800000014.25, "secret": "a48a6967d98aec4fc6305f01130d75e15c355ad9a67c81a1d654f48138e588ec", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000015.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000017.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["4-0", "1-1", "1-0"], ["6-4", "3-0", "5-4"]], "rest": ["5-5", "2-1", "4-2", "5-3", "3-2", "6-3", "0-0", "6-1", "5-1", "3-3", "3-1", "4-3", "2-0", "2-2", "6-5", "5-2", "6-6", "6-2", "4-1", "4-4", "6-0", "5-0"], "lot": 0}, "actions": ["4-0", "5-4@A", "1-0@B", "draw"]}], "proofs": [["6e0dc8bef48e50894ce985fff9c937ab5dee5a3d261ad2a912e8c4057f0e947c", ["muggins", ""]]]}');
INSERT INTO "snapshots" VALUES(4,4,3,'{"seq": 4, "changed_at": 1800000019.5, "secret": "1cf63884000c5185457b3de3871ff85f502615afffdd35bd1f8f0620d839ab11", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "2-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000019.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000020.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["6-5", "4-0", "4-4"], ["6-3", "2-2", "3-1"]], "rest": ["3-3", "2-1", "5-4", "5-0", "6-2", "6-0", "4-1", "4-2", "2-0", "5-1", "3-0", "4-3", "0-0", "5-5", "1-0", "1-1", "5-3", "6-6", "5-2", "6-4", "3-2", "6-1"], "lot": 1}, "actions": ["2-2", "draw", "draw", "2-1@A"]}], "proofs": [["56f345328a0c9e88f3c89dac8c229b5114ec53422a63b450f21d9407d6cc6823", ["all-fives", ""]]]}');
INSERT INTO "snapshots" VALUES(5,4,3,'{"seq": 4, "changed_at": 1800000025.375, "secret": "b65822a2c80957693ce5faf75069e6d793e44dd9e3bccca1feb9e2284c5bdf6b", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000025.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000028.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["0-0", "6-6", "6-0"], ["6-5", "5-4", "4-1"]], "rest": ["1-0", "4-2", "2-0", "5-1", "5-5", "6-3", "4-0", "4-4", "4-3", "3-2", "3-1", "6-1", "3-3", "6-2", "5-2", "1-1", "5-3", "2-2", "6-4", "2-1", "5-0", "3-0"], "lot": 1}, "actions": ["5-4", "pass", "4-1@B", "pass"]}], "proofs": [["43e865f2a9fb2ea0e74ec127fbbda002ccbf4f0e129fddd6f8c6a98b7f092fdf", ["fives-and-threes", ""]]]}');
INSERT INTO "snapshots" VALUES(6,40,3,'{"seq": 40, "changed_at": 1800000053.375, "secret": "e90356c163285613a801d054a10e7a01b3ec0ae24b46ed1e93dbaf04abc97410", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "1-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000054.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000059.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[8, 7], [12, 11], [32, 31], [39, 38]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-4", "6-6", "2-2"], ["5-5", "6-1", "5-2"]], "rest": ["1-1", "6-5", "4-1", "4-4", "4-2", "3-3", "4-3", "3-2", "1-0", "4-0", "0-0", "3-0", "5-0", "5-4", "2-0", "5-1", "3-1", "2-1", "6-0", "6-3", "6-2", "5-3"], "lot": 1}, "actions": ["6-6", "6-1@A", "6-4@B", "draw", "1-1@A", "draw", "draw", "4-1@A", "draw", "4-4@A", "draw", "4-2@A", "5-2@A", "6-5@A", "draw", "draw", "4-3@B", "draw", "3-2@B", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "2-0@B", "draw", "draw", "draw", "draw", "6-0@A", "0-0@A", "draw", "draw", "draw", "pass", "5-0@A", "5-1@A", "1-0@A"]}], "proofs": [["b836da821c60fd0e419bf87773c10f1f50ca7e3c7cfa2ca1af1c618c2d3fab62", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(6,44,3,'{"seq": 44, "changed_at": 1800000056.125, "secret": "e90356c163285613a801d054a10e7a01b3ec0ae24b46ed1e93dbaf04abc97410", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "4-0@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000057.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000062.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[8, 7], [12, 11], [32, 31], [39, 38], [43, 42]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-4", "6-6", "2-2"], ["5-5", "6-1", "5-2"]], "rest": ["1-1", "6-5", "4-1", "4-4", "4-2", "3-3", "4-3", "3-2", "1-0", "4-0", "0-0", "3-0", "5-0", "5-4", "2-0", "5-1", "3-1", "2-1", "6-0", "6-3", "6-2", "5-3"], "lot": 1}, "actions": ["6-6", "6-1@A", "6-4@B", "draw", "1-1@A", "draw", "draw", "4-1@A", "draw", "4-4@A", "draw", "4-2@A", "5-2@A", "6-5@A", "draw", "draw", "4-3@B", "draw", "3-2@B", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "2-0@B", "draw", "draw", "draw", "draw", "6-0@A", "0-0@A", "draw", "draw", "draw", "pass", "5-0@A", "5-1@A", "1-0@A", "pass", "3-0@A", "3-1@A", "4-0@B"]}], "proofs": [["b836da821c60fd0e419bf87773c10f1f50ca7e3c7cfa2ca1af1c618c2d3fab62", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(6,48,3,'{"seq": 48, "changed_at": 1800000058.875, "secret": "e90356c163285613a801d054a10e7a01b3ec0ae24b46ed1e93dbaf04abc97410", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "5-5@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000060.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000065.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[8, 7], [12, 11], [32, 31], [39, 38], [43, 42], [47, 46]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-4", "6-6", "2-2"], ["5-5", "6-1", "5-2"]], "rest": ["1-1", "6-5", "4-1", "4-4", "4-2", "3-3", "4-3", "3-2", "1-0", "4-0", "0-0", "3-0", "5-0", "5-4", "2-0", "5-1", "3-1", "2-1", "6-0", "6-3", "6-2", "5-3"], "lot": 1}, "actions": ["6-6", "6-1@A", "6-4@B", "draw", "1-1@A", "draw", "draw", "4-1@A", "draw", "4-4@A", "draw", "4-2@A", "5-2@A", "6-5@A", "draw", "draw", "4-3@B", "draw", "3-2@B", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "2-0@B", "draw", "draw", "draw", "draw", "6-0@A", "0-0@A", "draw", "draw", "draw", "pass", "5-0@A", "5-1@A", "1-0@A", "pass", "3-0@A", "3-1@A", "4-0@B", "2-1@A", "5-4@B", "2-2@A", "5-5@B"]}], "proofs": [["b836da821c60fd0e419bf87773c10f1f50ca7e3c7cfa2ca1af1c618c2d3fab62", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(7,4,3,'{"seq": 4, "changed_at": 1800000064.625, "secret": "22b791bf81d3b608a43338499c2a4bec5baae911d351b3350007d2e058e624c0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "4-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000064.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000069.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000069.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000069.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[4, 3]], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["6-5", "4-0", "4-1"], ["6-6", "5-4", "1-1"], ["5-2", "6-1", "6-2"], ["6-0", "3-2", "4-2"]], "rest": ["3-1", "1-0", "6-3", "4-3", "5-5", "4-4", "2-1", "2-2", "0-0", "3-3", "5-1", "2-0", "5-3", "3-0", "6-4", "5-0"], "lot": 1}, "actions": ["6-6", "6-2@A", "4-2@A", "4-0@A"]}], "proofs": [["1053014c6894fc3b0429e96f0737f9529bea05b2e2c8fdcb311d304c19e9da4a", ["partnership", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(7,8,3,'{"seq": 8, "changed_at": 1800000067.0, "secret": "22b791bf81d3b608a43338499c2a4bec5baae911d351b3350007d2e058e624c0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "6-5@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000067.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000074.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000074.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000074.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[4, 3], [8, 7]], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["6-5", "4-0", "4-1"], ["6-6", "5-4", "1-1"], ["5-2", "6-1", "6-2"], ["6-0", "3-2", "4-2"]], "rest": ["3-1", "1-0", "6-3", "4-3", "5-5", "4-4", "2-1", "2-2", "0-0", "3-3", "5-1", "2-0", "5-3", "3-0", "6-4", "5-0"], "lot": 1}, "actions": ["6-6", "6-2@A", "4-2@A", "4-0@A", "pass", "6-1@B", "6-0@A", "6-5@A"]}], "proofs": [["1053014c6894fc3b0429e96f0737f9529bea05b2e2c8fdcb311d304c19e9da4a", ["partnership", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,4,3,'{"seq": 4, "changed_at": 1800000071.5, "secret": "6eb6cce33179bf15ec673026a663ee634033ca590f698c3d730e4ebb0da8fe65", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "4-2@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000071.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000076.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000076.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000076.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[4, 3]], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["4-2", "6-2", "4-4"], ["5-1", "3-3", "2-0"], ["3-0", "2-2", "2-1"], ["3-2", "3-1", "5-0"]], "rest": ["4-3", "6-3", "6-4", "5-5", "6-6", "4-0", "5-4", "6-1", "1-0", "0-0", "1-1", "6-0", "6-5", "5-2", "4-1", "5-3"], "lot": 1}, "actions": ["3-3", "3-0@A", "3-2@B", "4-2@B"]}], "proofs": [["4ee980e6b3b55cebf18f8bc4e6b364d6cf7e4b9d839d24a9d72be7c241de11f7", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,8,3,'{"seq": 8, "changed_at": 1800000073.875, "secret": "6eb6cce33179bf15ec673026a663ee634033ca590f698c3d730e4ebb0da8fe65", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "6-2@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000073.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000081.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000081.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000081.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[4, 3], [8, 7]], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["4-2", "6-2", "4-4"], ["5-1", "3-3", "2-0"], ["3-0", "2-2", "2-1"], ["3-2", "3-1", "5-0"]], "rest": ["4-3", "6-3", "6-4", "5-5", "6-6", "4-0", "5-4", "6-1", "1-0", "0-0", "1-1", "6-0", "6-5", "5-2", "4-1", "5-3"], "lot": 1}, "actions": ["3-3", "3-0@A", "3-2@B", "4-2@B", "2-0@A", "2-2@A", "pass", "6-2@A"]}], "proofs": [["4ee980e6b3b55cebf18f8bc4e6b364d6cf7e4b9d839d24a9d72be7c241de11f7", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,4,3,'{"seq": 4, "changed_at": 1800000079.375, "secret": "d31803f03dcc104b94d3093440cead51f11ab56efc9b3abc9735a9b8d98a1553", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 3, "6-3@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000082.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-0", "4-2", "6-6"], ["6-2", "4-0", "4-4"], ["2-1", "5-2", "1-1"], ["6-3", "3-3", "5-1"]], "rest": ["3-1", "5-0", "5-4", "5-3", "4-3", "6-5", "1-0", "3-0", "2-2", "0-0", "5-5", "6-1", "4-1", "6-4", "3-2", "2-0"], "lot": 0}, "actions": ["6-6", "6-2@A", "5-2@A", "6-3@B"]}], "proofs": [["f113589a09ff3a69b73aebee46405d8d0210246cbe841690a6733191e36811cd", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,8,3,'{"seq": 8, "changed_at": 1800000081.75, "secret": "d31803f03dcc104b94d3093440cead51f11ab56efc9b3abc9735a9b8d98a1553", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 3, "5-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000085.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000089.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000089.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000089.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-0", "4-2", "6-6"], ["6-2", "4-0", "4-4"], ["2-1", "5-2", "1-1"], ["6-3", "3-3", "5-1"]], "rest": ["3-1", "5-0", "5-4", "5-3", "4-3", "6-5", "1-0", "3-0", "2-2", "0-0", "5-5", "6-1", "4-1", "6-4", "3-2", "2-0"], "lot": 0}, "actions": ["6-6", "6-2@A", "5-2@A", "6-3@B", "pass", "pass", "pass", "5-1@A"]}], "proofs": [["f113589a09ff3a69b73aebee46405d8d0210246cbe841690a6733191e36811cd", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,4,3,'{"seq": 4, "changed_at": 1800000087.125, "secret": "fb91a362186de3eb507a74b98700793950e706bd4549aa4d54a6e3bc894960e0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 3, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000090.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000092.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000092.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000092.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["3-3", "5-4", "4-0"], ["1-1", "6-3", "2-2"], ["4-3", "5-2", "6-5"], ["6-2", "2-0", "1-0"]], "rest": ["0-0", "2-1", "6-6", "6-1", "4-4", "4-2", "4-1", "6-4", "5-0", "3-2", "3-0", "5-5", "6-0", "3-1", "5-1", "5-3"], "lot": 0}, "actions": ["3-3", "6-3@A", "6-5@A", "pass"]}], "proofs": [["9214f79264c96d2e7ce7e69d638c0fae2e9f6de95a49712efde8fe6abe584c1f", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,8,3,'{"seq": 8, "changed_at": 1800000089.5, "secret": "fb91a362186de3eb507a74b98700793950e706bd4549aa4d54a6e3bc894960e0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 3, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000093.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000096.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000096.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000096.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["3-3", "5-4", "4-0"], ["1-1", "6-3", "2-2"], ["4-3", "5-2", "6-5"], ["6-2", "2-0", "1-0"]], "rest": ["0-0", "2-1", "6-6", "6-1", "4-4", "4-2", "4-1", "6-4", "5-0", "3-2", "3-0", "5-5", "6-0", "3-1", "5-1", "5-3"], "lot": 0}, "actions": ["3-3", "6-3@A", "6-5@A", "pass", "5-4@A", "pass", "4-3@B", "pass"]}], "proofs": [["9214f79264c96d2e7ce7e69d638c0fae2e9f6de95a49712efde8fe6abe584c1f", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(11,4,3,'{"seq": 4, "changed_at": 1800000093.625, "secret": "a145007099f08aa6e2580b144b4c146f1c3ac1f8d9990b44963862a33ed0e291", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "5-3@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000095.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000098.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000098.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000098.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[3, 2]], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": true, "earned": false}, "deal": {"hands": [["5-2", "4-0", "6-5"], ["5-3", "6-1", "3-0"], ["2-2", "5-4", "5-5"], ["5-0", "2-0", "3-3"]], "rest": ["1-0", "4-3", "6-6", "3-2", "4-4", "3-1", "6-0", "6-4", "0-0", "6-3", "5-1", "2-1", "6-2", "4-1", "4-2", "1-1"], "lot": 2}, "actions": ["5-5", "5-0@A", "4-0@A", "5-3@B"]}], "proofs": [["8736b239b82f6957e1db326fe4a800b12531c571bf3acb8d2b983891c8bf5edd", ["jamaican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(11,8,3,'{"seq": 8, "changed_at": 1800000096.0, "secret": "a145007099f08aa6e2580b144b4c146f1c3ac1f8d9990b44963862a33ed0e291", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "3-0@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000097.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000103.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000103.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000103.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[3, 2], [7, 6]], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": true, "earned": false}, "deal": {"hands": [["5-2", "4-0", "6-5"], ["5-3", "6-1", "3-0"], ["2-2", "5-4", "5-5"], ["5-0", "2-0", "3-3"]], "rest": ["1-0", "4-3", "6-6", "3-2", "4-4", "3-1", "6-0", "6-4", "0-0", "6-3", "5-1", "2-1", "6-2", "4-1", "4-2", "1-1"], "lot": 2}, "actions": ["5-5", "5-0@A", "4-0@A", "5-3@B", "5-4@A", "3-3@B", "5-2@A", "3-0@B"]}], "proofs": [["8736b239b82f6957e1db326fe4a800b12531c571bf3acb8d2b983891c8bf5edd", ["jamaican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(12,36,3,'{"seq": 36, "changed_at": 1800000122.0, "secret": "c1d272d19ab4aa2c90ca53e8e75f2c375f6728b0d26dd2ceb30c54fb7083119c", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "2-0@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000124.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000128.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [25, 24], [27, 26], [30, 29], [31, 30], [34, 33]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["3-2", "4-3", "6-0"], ["6-5", "2-0", "1-1"]], "rest": ["5-5", "2-2", "0-0", "4-2", "4-1", "3-3", "6-3", "3-0", "1-0", "4-0", "5-3", "3-1", "2-1", "4-4", "6-1", "6-4", "6-2", "5-2", "5-1", "5-0", "5-4"], "lot": 0}, "actions": ["6-0@A", "6-5@C", "draw", "5-5@C", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "5-3@C", "3-0@A", "6-3@B", "3-2@A", "draw", "3-1@B", "2-2@A", "4-2@A", "1-1@B", "1-0@B", "4-3@A", "0-0@B", "2-0@B"]}], "proofs": [["d3543c4e063de786e4c6e9457c7f7da9bb1e07f57e2f6a0487871f8731a6ef5b", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(12,40,3,'{"seq": 40, "changed_at": 1800000125.125, "secret": "c1d272d19ab4aa2c90ca53e8e75f2c375f6728b0d26dd2ceb30c54fb7083119c", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000126.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000129.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [25, 24], [27, 26], [30, 29], [31, 30], [34, 33], [37, 36]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["3-2", "4-3", "6-0"], ["6-5", "2-0", "1-1"]], "rest": ["5-5", "2-2", "0-0", "4-2", "4-1", "3-3", "6-3", "3-0", "1-0", "4-0", "5-3", "3-1", "2-1", "4-4", "6-1", "6-4", "6-2", "5-2", "5-1", "5-0", "5-4"], "lot": 0}, "actions": ["6-0@A", "6-5@C", "draw", "5-5@C", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "5-3@C", "3-0@A", "6-3@B", "3-2@A", "draw", "3-1@B", "2-2@A", "4-2@A", "1-1@B", "1-0@B", "4-3@A", "0-0@B", "2-0@B", "3-3@A", "draw", "pass", "draw"]}], "proofs": [["d3543c4e063de786e4c6e9457c7f7da9bb1e07f57e2f6a0487871f8731a6ef5b", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(12,44,3,'{"seq": 44, "changed_at": 1800000127.875, "secret": "c1d272d19ab4aa2c90ca53e8e75f2c375f6728b0d26dd2ceb30c54fb7083119c", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000127.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000132.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [25, 24], [27, 26], [30, 29], [31, 30], [34, 33], [37, 36]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["3-2", "4-3", "6-0"], ["6-5", "2-0", "1-1"]], "rest": ["5-5", "2-2", "0-0", "4-2", "4-1", "3-3", "6-3", "3-0", "1-0", "4-0", "5-3", "3-1", "2-1", "4-4", "6-1", "6-4", "6-2", "5-2", "5-1", "5-0", "5-4"], "lot": 0}, "actions": ["6-0@A", "6-5@C", "draw", "5-5@C", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "5-3@C", "3-0@A", "6-3@B", "3-2@A", "draw", "3-1@B", "2-2@A", "4-2@A", "1-1@B", "1-0@B", "4-3@A", "0-0@B", "2-0@B", "3-3@A", "draw", "pass", "draw", "pass", "2-1@B", "4-1@B", "draw"]}], "proofs": [["d3543c4e063de786e4c6e9457c7f7da9bb1e07f57e2f6a0487871f8731a6ef5b", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(13,52,3,'{"seq": 52, "changed_at": 1800000166.125, "secret": "e82b69eae86fb72e0d765e9ca58e58008bc7b2c5ccf144d8381c412430c37812", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000166.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000171.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[13, 12], [34, 33], [36, 35], [38, 37]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["5-5", "3-1", "6-3"], ["4-4", "2-2", "6-0"]], "rest": ["3-0", "6-5", "4-1", "3-2", "6-4", "3-3", "2-0", "5-1", "1-1", "5-4", "6-2", "2-1", "1-0", "4-2", "5-0", "6-1", "4-0", "0-0", "5-2", "4-3", "5-3"], "lot": 1}, "actions": ["6-0@A", "6-3@B", "draw", "pass", "draw", "6-5@C", "draw", "pass", "draw", "pass", "draw", "6-4@D", "3-1@B", "4-4@D", "draw", "pass", "4-1@E", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "5-4@F", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "4-2@G", "2-0@A", "5-1@C", "3-2@A", "2-1@B", "3-3@A", "3-0@H", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "4-3@I", "draw"]}], "proofs": [["49c9b8c1b12153942a4c998e3b05032050af1ca0473ee51b4c0358e393e93603", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(13,56,3,'{"seq": 56, "changed_at": 1800000168.875, "secret": "e82b69eae86fb72e0d765e9ca58e58008bc7b2c5ccf144d8381c412430c37812", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000170.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000174.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[13, 12], [34, 33], [36, 35], [38, 37], [55, 54]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["5-5", "3-1", "6-3"], ["4-4", "2-2", "6-0"]], "rest": ["3-0", "6-5", "4-1", "3-2", "6-4", "3-3", "2-0", "5-1", "1-1", "5-4", "6-2", "2-1", "1-0", "4-2", "5-0", "6-1", "4-0", "0-0", "5-2", "4-3", "5-3"], "lot": 1}, "actions": ["6-0@A", "6-3@B", "draw", "pass", "draw", "6-5@C", "draw", "pass", "draw", "pass", "draw", "6-4@D", "3-1@B", "4-4@D", "draw", "pass", "4-1@E", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "5-4@F", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "4-2@G", "2-0@A", "5-1@C", "3-2@A", "2-1@B", "3-3@A", "3-0@H", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "4-3@I", "draw", "5-3@J", "0-0@H", "1-0@K", "pass"]}], "proofs": [["49c9b8c1b12153942a4c998e3b05032050af1ca0473ee51b4c0358e393e93603", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(13,60,3,'{"seq": 60, "changed_at": 1800000171.625, "secret": "e82b69eae86fb72e0d765e9ca58e58008bc7b2c5ccf144d8381c412430c37812", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "6-1@C", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000173.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000177.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[13, 12], [34, 33], [36, 35], [38, 37], [55, 54], [57, 56]], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["5-5", "3-1", "6-3"], ["4-4", "2-2", "6-0"]], "rest": ["3-0", "6-5", "4-1", "3-2", "6-4", "3-3", "2-0", "5-1", "1-1", "5-4", "6-2", "2-1", "1-0", "4-2", "5-0", "6-1", "4-0", "0-0", "5-2", "4-3", "5-3"], "lot": 1}, "actions": ["6-0@A", "6-3@B", "draw", "pass", "draw", "6-5@C", "draw", "pass", "draw", "pass", "draw", "6-4@D", "3-1@B", "4-4@D", "draw", "pass", "4-1@E", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "5-4@F", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "4-2@G", "2-0@A", "5-1@C", "3-2@A", "2-1@B", "3-3@A", "3-0@H", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "4-3@I", "draw", "5-3@J", "0-0@H", "1-0@K", "pass", "5-0@L", "pass", "4-0@M", "6-1@C"]}], "proofs": [["49c9b8c1b12153942a4c998e3b05032050af1ca0473ee51b4c0358e393e93603", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(16,4,3,'{"seq": 4, "changed_at": 1800000181.875, "secret": "6fdaef60b7d7046b57c932c7c7016f0eebf0ad5faa4b3830320d9dffc22751bd", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["seat", null, null, false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000184.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 3, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000184.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000184.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["5-2", "6-6", "5-3", "6-0", "4-3"], ["4-1", "4-4", "1-1", "0-0", "5-1"], ["6-4", "3-3", "1-0", "6-5", "6-3"]], "rest": ["6-2", "2-1", "5-4", "4-0", "2-2", "6-1", "5-5", "3-2", "4-2", "3-1", "5-0", "2-0", "3-0"], "lot": 0}, "actions": []}], "proofs": [["ea4a7fb5506f50c923ee717f2cf75748fcb4279f469488f2101a2c81c104e4ce", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(16,8,3,'{"seq": 8, "changed_at": 1800000285.0, "secret": "6fdaef60b7d7046b57c932c7c7016f0eebf0ad5faa4b3830320d9dffc22751bd", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "6-2@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000288.625, "timeouts": 1, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 3, "bot": "medium", "reserved": false, "moved": false, "shown_at": 1800000288.625, "timeouts": 0, "forfeited": "resigned", "forfeited_at": 1800000182.375, "bot_from": [1, 0], "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000288.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["5-2", "6-6", "5-3", "6-0", "4-3"], ["4-1", "4-4", "1-1", "0-0", "5-1"], ["6-4", "3-3", "1-0", "6-5", "6-3"]], "rest": ["6-2", "2-1", "5-4", "4-0", "2-2", "6-1", "5-5", "3-2", "4-2", "3-1", "5-0", "2-0", "3-0"], "lot": 0}, "actions": ["6-6", "draw", "6-2@A"]}], "proofs": [["ea4a7fb5506f50c923ee717f2cf75748fcb4279f469488f2101a2c81c104e4ce", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(16,12,3,'{"seq": 12, "changed_at": 1800000387.375, "secret": "6fdaef60b7d7046b57c932c7c7016f0eebf0ad5faa4b3830320d9dffc22751bd", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "2-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000391.125, "timeouts": 2, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 3, "bot": "medium", "reserved": false, "moved": false, "shown_at": 1800000391.125, "timeouts": 0, "forfeited": "resigned", "forfeited_at": 1800000182.375, "bot_from": [1, 0], "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000391.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["5-2", "6-6", "5-3", "6-0", "4-3"], ["4-1", "4-4", "1-1", "0-0", "5-1"], ["6-4", "3-3", "1-0", "6-5", "6-3"]], "rest": ["6-2", "2-1", "5-4", "4-0", "2-2", "6-1", "5-5", "3-2", "4-2", "3-1", "5-0", "2-0", "3-0"], "lot": 0}, "actions": ["6-6", "draw", "6-2@A", "6-5@B", "5-3@B", "draw", "2-1@A"]}], "proofs": [["ea4a7fb5506f50c923ee717f2cf75748fcb4279f469488f2101a2c81c104e4ce", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(17,4,3,'{"seq": 4, "changed_at": 1800000492.75, "secret": "3d9c7968e0876377ee32aedc0951daed6b96134b6665486a3e89bcb20219592e", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "5-3@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000496.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000497.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["3-3", "4-3", "5-4", "3-0", "5-2", "6-4", "5-5"], ["2-0", "1-0", "2-2", "6-2", "0-0", "4-4", "3-2"]], "rest": ["6-3", "5-3", "6-0", "6-6", "5-1", "6-5", "1-1", "4-1", "4-2", "5-0", "2-1", "3-1", "4-0", "6-1"], "lot": 1}, "actions": ["5-5", "draw", "draw", "5-3@A"]}], "proofs": [["01725754cfce12cd8bd25e0f47fbd0498d8f049559573d6ed5750b74dea64369", ["takeback", ""]]]}');
INSERT INTO "snapshots" VALUES(19,4,3,'{"seq": 4, "changed_at": 1800000502.75, "secret": "0bd3b53a479bb4d68c5e0e682970655d0a7f11e99960a45c5b0f527eb97bdd8a", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "pass", true], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000514.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 2, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000514.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "entropy": ["", ""], "sheet": [[1, 0, "blocked", [10, 0], [10, 0]]], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["3-3", "2-0", "6-0"], ["4-0", "4-1", "1-0"]], "rest": ["5-0", "3-1", "6-2", "3-2", "3-0", "6-6", "4-4", "5-2", "4-2", "5-3", "4-3", "5-4", "6-5", "6-1", "0-0", "6-4", "5-5", "6-3", "2-1", "1-1", "5-1", "2-2"], "lot": 1}, "actions": ["3-3", "pass", "pass"]}, {"round": 2, "scores": [10, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["3-2", "3-3", "3-0"], ["5-2", "4-4", "3-1"]], "rest": ["5-3", "4-2", "6-1", "6-3", "4-3", "2-0", "5-0", "6-2", "5-5", "2-2", "2-1", "6-0", "0-0", "4-1", "4-0", "6-5", "1-0", "5-1", "5-4", "6-4", "6-6", "1-1"], "lot": 1}, "actions": []}], "proofs": [["de9d77940fd190c52be653b32762e4edd3d6f1328d8845623c96ff3853246b38", ["", ""]], ["e950b601b17bab4f88c3009e15671958844e054c6c5048cf213801a6c61410e5", ["", ""]]]}');
CREATE TABLE tables (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	host_id INTEGER, 
	variant TEXT NOT NULL, 
	rules JSON NOT NULL, 
	clock INTEGER, 
	rated BOOLEAN NOT NULL, 
	status TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT uq_tables_code UNIQUE (code), 
	CONSTRAINT fk_tables_host_id FOREIGN KEY(host_id) REFERENCES players (id)
);
INSERT INTO "tables" VALUES(1,'67UNMCVW',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',3,1800000003.0,NULL);
INSERT INTO "tables" VALUES(2,'4K74NEJF',1,'draw','{"variant": "draw", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',10,1800000010.875,NULL);
INSERT INTO "tables" VALUES(3,'X8JBUR26',1,'muggins','{"variant": "muggins", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',6,1800000015.625,NULL);
INSERT INTO "tables" VALUES(4,'2WQZDUPX',1,'all-fives','{"variant": "all-fives", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "spinner", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',7,1800000021.5,NULL);
INSERT INTO "tables" VALUES(5,'PER6PPC6',1,'fives-and-threes','{"variant": "fives-and-threes", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives-and-threes", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "nobody", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "exact", "resets": false}',NULL,0,'finished',5,1800000026.0,NULL);
INSERT INTO "tables" VALUES(6,'SQ9R7UT9',1,'bergen','{"variant": "bergen", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "no-double", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "headers", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',52,1800000061.625,NULL);
INSERT INTO "tables" VALUES(7,'JMVH8MSM',1,'partnership','{"variant": "partnership", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',10,1800000068.25,NULL);
INSERT INTO "tables" VALUES(8,'GYCQWA47',1,'cuban','{"variant": "cuban", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "five-doubles", "lead": "lot", "later_leads": "winner", "lead_after_tie": "other-side", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',12,1800000076.25,NULL);
INSERT INTO "tables" VALUES(9,'FRSA3WGW',1,'puerto-rican','{"variant": "puerto-rican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 100, "chuchazo": 100, "prizes": [100, 75, 50, 25], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',12,1800000084.125,NULL);
INSERT INTO "tables" VALUES(10,'3NNBDSSM',1,'dominican','{"variant": "dominican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 25, "both_out": false, "block_winner": "player", "tied_block": "leader", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 25, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',9,1800000090.25,NULL);
INSERT INTO "tables" VALUES(11,'VUCMMRE8',1,'jamaican','{"variant": "jamaican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": true, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": true}',NULL,0,'finished',9,1800000096.375,NULL);
INSERT INTO "tables" VALUES(12,'EXPMHM37',1,'mexican-train','{"variant": "mexican-train", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "trains", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',46,1800000129.25,NULL);
INSERT INTO "tables" VALUES(13,'TYJXBFCA',1,'chicken-foot','{"variant": "chicken-foot", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "feet", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 50, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',62,1800000173.0,NULL);
INSERT INTO "tables" VALUES(14,'Y4T9EWPV',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',4,1800000178.375,NULL);
INSERT INTO "tables" VALUES(15,'2T77VAJ6',2,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',1,1800000283.625,NULL);
INSERT INTO "tables" VALUES(16,'E3N2YY35',1,'draw','{"variant": "draw", "players": 3, "teams": false, "max_pip": 6, "hand_size": 5, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": null, "finish": "round", "resets": false}',10,0,'finished',14,1800000489.0,NULL);
INSERT INTO "tables" VALUES(17,'HCCQE5P2',1,'draw','{"variant": "draw", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": null, "finish": "round", "resets": false}',NULL,0,'finished',8,1800000495.375,NULL);
INSERT INTO "tables" VALUES(18,'MDKDTHA6',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 10, "rounds": null, "finish": "round", "resets": false}',NULL,0,'finished',3,1800000498.125,NULL);
INSERT INTO "tables" VALUES(19,'FRCW5R5K',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 2, "finish": "round", "resets": false}',NULL,0,'playing',4,1800000502.75,1802592502.75);
INSERT INTO "tables" VALUES(20,'9PHAZGMB',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',NULL,0,'waiting',0,1800000503.625,1800086903.625);
CREATE TABLE tickets (
	player_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	pairs BOOLEAN NOT NULL, 
	invite TEXT, 
	rating INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	entropy TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	table_code TEXT, from_page BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_tickets PRIMARY KEY (player_id), 
	CONSTRAINT fk_tickets_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tickets" VALUES(1,'block',0,NULL,1500,'1557ea586fa00cf06781680284b50f4ac6a215e4ad0eff96a859923860d240d4','quick',1800000173.625,1800000173.625,'Y4T9EWPV',0);
INSERT INTO "tickets" VALUES(2,'partnership',1,'9JUQC3BW',1500,'958349ad7ed16f99dd1bc09ae213b5a14582a44876366fa8cc98bd6069346c62','',1800000504.125,1800000504.125,NULL,0);
CREATE TABLE uploads (
	code TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (code)
);
INSERT INTO "uploads" VALUES('bdce82ffe9c4c949c16f','Format: 1
Variant: block
Players: José, Begoña
Rules: players=2 teams=no max_pip=6 hand_size=3 drop_blank=no redeal=never lead=highest-double
Rules: later_leads=highest-double lead_after_tie=afresh may_yield=no layout=line draw=none
Rules: reserve=0 chain=no must_cover=no scoring=none claims=no pase_corrido=0 both_out=no
Rules: block_winner=side tied_block=nobody payout=pips collect=opponents round_to=1
Rules: double_blank=0 capicua=0 chuchazo=0 prizes=none target=10 rounds=none finish=round
Rules: resets=no

Round 1
Hand José: 6-6 3-1 1-0
Hand Begoña: 6-3 5-4 2-2
José: 6-6
Begoña: 6-3@A
José: 3-1@A
Begoña: pass
José: 1-0@A
Score: 13, 0
',1800000495.875);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_host ON tables (host_id, status);
CREATE INDEX ix_seats_player ON seats (player_id, ended_at);
CREATE INDEX ix_ratings_board ON ratings (variant, mu);
CREATE INDEX ix_messages_table_id ON messages (table_id);
CREATE INDEX ix_messages_player_id ON messages (player_id);
CREATE INDEX ix_tickets_invite ON tickets (invite);
CREATE INDEX ix_uploads_created_at ON uploads (created_at);
CREATE INDEX ix_reviews_due_at ON reviews (due_at);
CREATE INDEX ix_daily_margins_player_id ON daily_margins (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('messages',2);
COMMIT;
