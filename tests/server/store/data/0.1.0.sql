BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "events" VALUES(1,0,'open',1800000000.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "block"}, "1": {"bot": "easy"}}, "secret": "bb4de74e5c21a22a583ec99282f4eb71257653d76f25f90fc35817f1dfe691f7", "deal": {"hands": [["5-5", "5-2", "4-4"], ["5-0", "6-4", "6-0"]], "rest": ["5-4", "4-2", "6-2", "2-0", "6-3", "1-1", "3-0", "3-1", "2-2", "2-1", "6-1", "5-3", "1-0", "5-1", "3-2", "6-5", "6-6", "4-1", "4-3", "0-0", "4-0", "3-3"], "lot": 1}, "next_secret": "2ce4dfafd542f177577624589c938ab2fc005151d001c8b0ca5fbff77f11e344"}');
INSERT INTO "events" VALUES(1,1,'action',1800000001.625,0,'5-5','move-0',NULL);
INSERT INTO "events" VALUES(1,2,'action',1800000002.25,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(1,3,'action',1800000003.0,0,'5-2@B','move-1',NULL);
INSERT INTO "events" VALUES(1,4,'action',1800000003.625,1,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(1,5,'action',1800000004.375,0,'pass','move-2',NULL);
INSERT INTO "events" VALUES(1,6,'action',1800000005.0,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(2,0,'open',1800000005.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "draw"}, "1": {"bot": "easy"}}, "secret": "4f59ba6da3cf8654bef32b63c0c76ec29e55c266555e5d6a3d975c02170e7ef7", "deal": {"hands": [["6-0", "3-0", "6-2"], ["4-3", "3-1", "4-0"]], "rest": ["5-1", "2-0", "2-2", "5-4", "6-5", "5-3", "3-2", "1-0", "5-5", "6-3", "1-1", "4-2", "3-3", "5-2", "6-4", "4-4", "6-6", "2-1", "0-0", "4-1", "6-1", "5-0"], "lot": 1}, "next_secret": "69e12e7878182719405c8202b4c95eac943b9a143e4e5ba350da284abb281f5d"}');
INSERT INTO "events" VALUES(2,1,'action',1800000006.25,0,'6-0','move-3',NULL);
INSERT INTO "events" VALUES(2,2,'action',1800000006.875,1,'4-0@B',NULL,NULL);
INSERT INTO "events" VALUES(2,3,'action',1800000007.625,0,'6-2@A','move-4',NULL);
INSERT INTO "events" VALUES(2,4,'action',1800000008.25,1,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(2,5,'action',1800000009.0,0,'3-0@B','move-5',NULL);
INSERT INTO "events" VALUES(3,0,'open',1800000009.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "muggins"}, "1": {"bot": "easy"}}, "secret": "3e572030f0def05b66fcb5b545710cdf8f6d2d983be871e6fbc05d51464e8dfd", "deal": {"hands": [["6-0", "1-0", "4-3"], ["5-4", "5-2", "5-3"]], "rest": ["4-4", "3-1", "3-2", "6-6", "2-0", "4-1", "5-0", "2-1", "6-2", "3-0", "6-3", "6-5", "6-4", "1-1", "4-2", "6-1", "3-3", "4-0", "5-5", "0-0", "5-1", "2-2"], "lot": 1}, "next_secret": "1e52730912751caca2e2817ba732c6f2fc66962a822d253d6b0f38fe78171611"}');
INSERT INTO "events" VALUES(3,1,'action',1800000010.5,1,'5-3',NULL,NULL);
INSERT INTO "events" VALUES(3,2,'action',1800000011.25,0,'4-3@B','move-6',NULL);
INSERT INTO "events" VALUES(3,3,'action',1800000012.125,1,'5-4@B',NULL,NULL);
INSERT INTO "events" VALUES(3,4,'action',1800000012.875,0,'draw','move-7',NULL);
INSERT INTO "events" VALUES(3,5,'action',1800000013.625,0,'draw','move-8',NULL);
INSERT INTO "events" VALUES(3,6,'action',1800000014.375,0,'draw','move-9',NULL);
INSERT INTO "events" VALUES(3,7,'action',1800000015.125,0,'draw','move-10',NULL);
INSERT INTO "events" VALUES(3,8,'action',1800000015.875,0,'draw','move-11',NULL);
INSERT INTO "events" VALUES(3,9,'action',1800000016.625,0,'draw','move-12',NULL);
INSERT INTO "events" VALUES(3,10,'action',1800000017.375,0,'draw','move-13',NULL);
INSERT INTO "events" VALUES(3,11,'action',1800000018.125,0,'5-0@A','move-14',NULL);
INSERT INTO "events" VALUES(3,12,'action',1800000018.75,1,'5-2@B',NULL,NULL);
INSERT INTO "events" VALUES(4,0,'open',1800000019.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "all-fives"}, "1": {"bot": "easy"}}, "secret": "92045000f6681fb60b43b4cb1939ca244b0e0216800541dd0d62c5e48858db3d", "deal": {"hands": [["2-2", "6-4", "4-2"], ["5-3", "6-3", "4-3"]], "rest": ["6-1", "6-6", "5-4", "3-1", "5-2", "5-0", "2-1", "4-4", "5-1", "0-0", "6-2", "4-1", "3-0", "1-0", "4-0", "3-2", "6-5", "1-1", "5-5", "2-0", "3-3", "6-0"], "lot": 1}, "next_secret": "8cb2ad79a58d91fa8f0471b4380c443efc7aa92be3a3e23c3d1bf9ba9a9c3422"}');
INSERT INTO "events" VALUES(4,1,'action',1800000020.125,1,'4-3',NULL,NULL);
INSERT INTO "events" VALUES(4,2,'action',1800000020.875,0,'6-4@A','move-15',NULL);
INSERT INTO "events" VALUES(4,3,'action',1800000021.75,1,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(4,4,'action',1800000022.5,0,'draw','move-16',NULL);
INSERT INTO "events" VALUES(4,5,'action',1800000023.25,0,'6-1@A','move-17',NULL);
INSERT INTO "events" VALUES(4,6,'action',1800000023.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,7,'action',1800000024.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,8,'action',1800000024.875,1,'5-4@B',NULL,NULL);
INSERT INTO "events" VALUES(4,9,'action',1800000025.625,0,'4-2@B','move-18',NULL);
INSERT INTO "events" VALUES(4,10,'action',1800000026.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,11,'action',1800000026.625,1,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(4,12,'action',1800000027.625,0,'2-2@B','move-19',NULL);
INSERT INTO "events" VALUES(5,0,'open',1800000028.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "fives-and-threes"}, "1": {"bot": "easy"}}, "secret": "abe83ab83f149e5ce7b187f6fe1d100ef0bc88b4996b6894ae3b0fc013355b86", "deal": {"hands": [["6-4", "3-0", "4-2"], ["2-1", "4-4", "5-2"]], "rest": ["3-3", "4-1", "0-0", "3-2", "5-0", "5-3", "5-4", "6-6", "2-0", "6-3", "1-0", "6-2", "4-0", "5-1", "6-1", "2-2", "4-3", "6-5", "3-1", "6-0", "1-1", "5-5"], "lot": 1}, "next_secret": "678ee6ba0d4410d15c12030e82279261e59b48eed89a6d0958a66d804cbafff8"}');
INSERT INTO "events" VALUES(5,1,'action',1800000028.875,1,'2-1',NULL,NULL);
INSERT INTO "events" VALUES(5,2,'action',1800000029.625,0,'4-2@A','move-20',NULL);
INSERT INTO "events" VALUES(5,3,'action',1800000030.25,1,'4-4@A',NULL,NULL);
INSERT INTO "events" VALUES(5,4,'action',1800000031.0,0,'6-4@A','move-21',NULL);
INSERT INTO "events" VALUES(5,5,'action',1800000031.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(5,6,'action',1800000032.375,0,'pass','move-22',NULL);
INSERT INTO "events" VALUES(6,0,'open',1800000033.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "bergen"}, "1": {"bot": "easy"}}, "secret": "7e08729e290ad67e45256715db4c4e02a06311c0323f4653db806d10536edf51", "deal": {"hands": [["6-2", "4-1", "3-3"], ["2-0", "5-0", "5-4"]], "rest": ["6-3", "3-1", "5-3", "2-2", "4-0", "2-1", "6-4", "4-4", "1-1", "3-0", "4-2", "6-1", "5-1", "6-0", "6-5", "3-2", "5-2", "0-0", "5-5", "4-3", "6-6", "1-0"], "lot": 0}, "next_secret": "241d70ea27a411595e227b777d9c7136f4352ee56ed849d1f98093566f56c9ca"}');
INSERT INTO "events" VALUES(6,1,'action',1800000033.75,0,'3-3','move-23',NULL);
INSERT INTO "events" VALUES(6,2,'action',1800000034.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,3,'action',1800000034.75,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(6,4,'action',1800000035.75,0,'6-2@A','move-24',NULL);
INSERT INTO "events" VALUES(6,5,'action',1800000036.375,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,6,'action',1800000037.125,0,'draw','move-25',NULL);
INSERT INTO "events" VALUES(6,7,'action',1800000037.875,0,'3-1@B','move-26',NULL);
INSERT INTO "events" VALUES(6,8,'action',1800000038.5,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,9,'action',1800000039.25,0,'4-1@B','move-27',NULL);
INSERT INTO "events" VALUES(7,0,'open',1800000039.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "partnership"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "a437ebafdcbdbb8f80b7e0ea566e8443cc392478a4b9146339468beb35ce6f7a", "deal": {"hands": [["6-1", "1-1", "2-1"], ["3-1", "4-4", "2-2"], ["5-1", "2-0", "4-1"], ["3-0", "5-0", "6-3"]], "rest": ["0-0", "6-2", "6-4", "4-0", "6-6", "4-3", "5-5", "4-2", "1-0", "6-0", "3-2", "5-3", "5-4", "3-3", "6-5", "5-2"], "lot": 0}, "next_secret": "cb95c7cdc58490219a0d8bf273230a40c9dba32c321faae66ee8927c22a57c63"}');
INSERT INTO "events" VALUES(7,1,'action',1800000040.5,1,'4-4',NULL,NULL);
INSERT INTO "events" VALUES(7,2,'action',1800000040.875,2,'4-1@A',NULL,NULL);
INSERT INTO "events" VALUES(7,3,'action',1800000041.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,4,'action',1800000042.25,0,'6-1@A','move-28',NULL);
INSERT INTO "events" VALUES(7,5,'action',1800000042.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,6,'action',1800000043.25,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,7,'action',1800000043.875,3,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(7,8,'action',1800000044.625,0,'pass','move-29',NULL);
INSERT INTO "events" VALUES(7,9,'action',1800000045.25,1,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(7,10,'action',1800000045.625,2,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(7,11,'action',1800000046.25,3,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(7,12,'action',1800000047.0,0,'pass','move-30',NULL);
INSERT INTO "events" VALUES(7,13,'action',1800000047.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,14,'action',1800000048.0,2,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,0,'open',1800000048.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "cuban"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "4257eeef96c46702614212a5291bc0ec075de31cda6b8ce4a3ebe9d1e2a31c25", "deal": {"hands": [["0-0", "5-5", "5-1"], ["5-3", "3-2", "4-0"], ["6-0", "6-6", "4-2"], ["4-1", "5-2", "3-0"]], "rest": ["6-3", "6-5", "5-0", "1-1", "2-1", "6-4", "2-0", "4-3", "3-1", "3-3", "6-2", "6-1", "5-4", "4-4", "2-2", "1-0"], "lot": 0}, "next_secret": "d0902794163f8372b58341f5d0be00f2f7d197a66ae1bafbf622b0befdf6e9be"}');
INSERT INTO "events" VALUES(8,1,'action',1800000049.5,0,'0-0','move-31',NULL);
INSERT INTO "events" VALUES(8,2,'action',1800000050.125,1,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,3,'action',1800000050.75,2,'6-0@B',NULL,NULL);
INSERT INTO "events" VALUES(8,4,'action',1800000051.125,3,'4-1@A',NULL,NULL);
INSERT INTO "events" VALUES(8,5,'action',1800000052.125,0,'5-1@A','move-32',NULL);
INSERT INTO "events" VALUES(8,6,'action',1800000052.75,1,'5-3@A',NULL,NULL);
INSERT INTO "events" VALUES(8,7,'action',1800000053.125,2,'6-6@B',NULL,NULL);
INSERT INTO "events" VALUES(8,8,'action',1800000053.75,3,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,9,'action',1800000054.5,0,'pass','move-33',NULL);
INSERT INTO "events" VALUES(8,10,'action',1800000055.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,11,'action',1800000055.5,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,12,'action',1800000056.125,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,0,'open',1800000056.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "puerto-rican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "9910dad74a594dbc694056e4d8d425d98eb0409c7bcef7485da5b1375467c84e", "deal": {"hands": [["3-3", "2-0", "5-1"], ["6-2", "5-5", "4-0"], ["5-0", "3-1", "6-6"], ["0-0", "5-2", "3-2"]], "rest": ["1-0", "6-5", "6-4", "3-0", "4-4", "2-2", "6-3", "4-2", "6-1", "1-1", "5-4", "2-1", "6-0", "4-1", "4-3", "5-3"], "lot": 1}, "next_secret": "59c7ebbae2972e4c9998471a6a1b88ef0956916dad2e684fa152125a4a80ddfe"}');
INSERT INTO "events" VALUES(9,1,'action',1800000057.25,2,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(9,2,'action',1800000057.625,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,3,'action',1800000058.625,0,'pass','move-34',NULL);
INSERT INTO "events" VALUES(9,4,'action',1800000059.25,1,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(9,5,'action',1800000059.625,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,6,'action',1800000060.5,3,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(9,7,'action',1800000061.25,0,'5-1@A','move-35',NULL);
INSERT INTO "events" VALUES(9,8,'action',1800000061.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,9,'action',1800000062.25,2,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(9,10,'action',1800000062.875,3,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(9,11,'action',1800000063.625,0,'2-0@A','move-36',NULL);
INSERT INTO "events" VALUES(9,12,'action',1800000064.25,1,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(9,13,'action',1800000064.625,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,14,'action',1800000065.25,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,15,'action',1800000066.0,0,'pass','move-37',NULL);
INSERT INTO "events" VALUES(9,16,'action',1800000066.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,0,'open',1800000067.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "dominican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "d2a9aa00c778bff3830275eae12827d51610cfd37bb0513cb3e3836c4cca3cd5", "deal": {"hands": [["3-1", "5-0", "6-6"], ["1-1", "5-2", "6-4"], ["6-2", "5-4", "3-2"], ["5-5", "1-0", "4-1"]], "rest": ["0-0", "6-1", "2-0", "3-0", "6-3", "6-5", "4-4", "5-3", "2-1", "4-0", "2-2", "3-3", "5-1", "6-0", "4-2", "4-3"], "lot": 0}, "next_secret": "117bce1f574dad720cd5aafd8d3122624c6a411a9f444acaa0fd5614e7aa8513"}');
INSERT INTO "events" VALUES(10,1,'action',1800000067.875,0,'6-6','move-38',NULL);
INSERT INTO "events" VALUES(10,2,'action',1800000068.5,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(10,3,'action',1800000069.125,2,'6-2@B',NULL,NULL);
INSERT INTO "events" VALUES(10,4,'action',1800000069.5,3,'4-1@A',NULL,NULL);
INSERT INTO "events" VALUES(10,5,'action',1800000070.5,0,'3-1@A','move-39',NULL);
INSERT INTO "events" VALUES(10,6,'action',1800000071.125,1,'5-2@B',NULL,NULL);
INSERT INTO "events" VALUES(10,7,'action',1800000071.75,2,'5-4@B',NULL,NULL);
INSERT INTO "events" VALUES(10,8,'action',1800000072.125,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,9,'action',1800000073.125,0,'pass','move-40',NULL);
INSERT INTO "events" VALUES(10,10,'action',1800000073.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,11,'action',1800000074.125,2,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(11,0,'open',1800000074.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "jamaican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "8de7e3c6e296f82d69c9620c2bd9c229b5b3a0820829e5341f36eb125872eb4f", "deal": {"hands": [["6-4", "1-1", "5-3"], ["2-2", "6-1", "4-0"], ["5-1", "5-0", "6-5"], ["5-5", "1-0", "6-2"]], "rest": ["3-0", "3-1", "6-0", "3-3", "4-3", "4-1", "0-0", "6-3", "6-6", "3-2", "4-2", "2-1", "5-4", "4-4", "5-2", "2-0"], "lot": 0}, "next_secret": "f83d50f7eab62cf128270cadef2875f18d68cf41c2d5bf9f05f290c6a23840af"}');
INSERT INTO "events" VALUES(11,1,'action',1800000075.5,3,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(11,2,'action',1800000076.25,0,'5-3@A','move-41',NULL);
INSERT INTO "events" VALUES(11,3,'action',1800000076.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,4,'action',1800000077.5,2,'5-0@B',NULL,NULL);
INSERT INTO "events" VALUES(11,5,'action',1800000077.875,3,'1-0@B',NULL,NULL);
INSERT INTO "events" VALUES(11,6,'action',1800000078.625,0,'1-1@B','move-42',NULL);
INSERT INTO "events" VALUES(11,7,'action',1800000079.25,1,'6-1@B',NULL,NULL);
INSERT INTO "events" VALUES(11,8,'action',1800000079.625,2,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(11,9,'action',1800000080.25,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,10,'action',1800000081.0,0,'pass','move-43',NULL);
INSERT INTO "events" VALUES(11,11,'action',1800000081.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,12,'action',1800000082.0,2,'5-1@B',NULL,NULL);
INSERT INTO "events" VALUES(12,0,'open',1800000082.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "mexican-train"}, "1": {"bot": "easy"}}, "secret": "fee8dead2988190616e05518de814a133c6f23989a22c1565ad50eca1a450659", "deal": {"hands": [["6-5", "3-0", "5-1"], ["3-3", "4-3", "5-3"]], "rest": ["5-4", "5-2", "1-0", "0-0", "5-5", "5-0", "2-2", "6-3", "3-2", "6-0", "4-0", "2-1", "6-4", "4-1", "4-4", "6-1", "6-2", "2-0", "3-1", "1-1", "4-2"], "lot": 0}, "next_secret": "bacb0fc947952f1e9fb0fc7e66640f0c6982a11fbe908e3584f4b41b8e97f06e"}');
INSERT INTO "events" VALUES(12,1,'action',1800000083.5,0,'6-5@A','move-44',NULL);
INSERT INTO "events" VALUES(12,2,'action',1800000084.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,3,'action',1800000084.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,4,'action',1800000085.5,0,'5-1@A','move-45',NULL);
INSERT INTO "events" VALUES(12,5,'action',1800000086.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,6,'action',1800000086.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,7,'action',1800000087.5,0,'draw','move-46',NULL);
INSERT INTO "events" VALUES(12,8,'action',1800000088.25,0,'1-0@A','move-47',NULL);
INSERT INTO "events" VALUES(12,9,'action',1800000088.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,10,'action',1800000089.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,11,'action',1800000090.25,0,'3-0@A','move-48',NULL);
INSERT INTO "events" VALUES(13,0,'open',1800000090.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "chicken-foot"}, "1": {"bot": "easy"}}, "secret": "f932d137dc002a9f10ba086d5541b9414fd466ac0cbb1b7889a766f73aae735e", "deal": {"hands": [["4-1", "6-4", "5-4"], ["1-0", "3-2", "5-3"]], "rest": ["3-0", "6-5", "4-0", "6-0", "4-2", "3-3", "5-0", "0-0", "2-2", "2-0", "5-2", "1-1", "6-1", "2-1", "3-1", "5-5", "5-1", "6-2", "4-4", "6-3", "4-3"], "lot": 1}, "next_secret": "726c17b51ed7b4430aab71bd0e5c13c02906e060839982f8914abac2a5e7e8d9"}');
INSERT INTO "events" VALUES(13,1,'action',1800000091.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,2,'action',1800000091.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,3,'action',1800000092.875,0,'6-4@A','move-49',NULL);
INSERT INTO "events" VALUES(13,4,'action',1800000093.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,5,'action',1800000093.875,1,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(13,6,'action',1800000094.875,0,'draw','move-50',NULL);
INSERT INTO "events" VALUES(13,7,'action',1800000095.625,0,'pass','move-51',NULL);
INSERT INTO "events" VALUES(13,8,'action',1800000096.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,9,'action',1800000096.625,1,'6-0@C',NULL,NULL);
INSERT INTO "events" VALUES(13,10,'action',1800000097.625,0,'draw','move-52',NULL);
INSERT INTO "events" VALUES(13,11,'action',1800000098.375,0,'pass','move-53',NULL);
INSERT INTO "events" VALUES(13,12,'action',1800000099.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,13,'action',1800000099.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,14,'action',1800000100.375,0,'draw','move-54',NULL);
INSERT INTO "events" VALUES(13,15,'action',1800000101.125,0,'pass','move-55',NULL);
INSERT INTO "events" VALUES(13,16,'action',1800000101.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,17,'action',1800000102.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,18,'action',1800000103.125,0,'draw','move-56',NULL);
INSERT INTO "events" VALUES(13,19,'action',1800000103.875,0,'pass','move-57',NULL);
INSERT INTO "events" VALUES(13,20,'action',1800000104.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,21,'action',1800000104.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,22,'action',1800000105.875,0,'draw','move-58',NULL);
INSERT INTO "events" VALUES(13,23,'action',1800000106.625,0,'pass','move-59',NULL);
INSERT INTO "events" VALUES(13,24,'action',1800000107.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,25,'action',1800000107.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,26,'action',1800000108.625,0,'draw','move-60',NULL);
INSERT INTO "events" VALUES(13,27,'action',1800000109.375,0,'6-1@D','move-61',NULL);
INSERT INTO "events" VALUES(13,28,'action',1800000110.25,1,'0-0@C',NULL,NULL);
INSERT INTO "events" VALUES(13,29,'action',1800000111.0,0,'4-0@E','move-62',NULL);
INSERT INTO "events" VALUES(13,30,'action',1800000111.625,1,'1-0@F',NULL,NULL);
INSERT INTO "events" VALUES(13,31,'action',1800000112.375,0,'5-0@G','move-63',NULL);
INSERT INTO "events" VALUES(13,32,'action',1800000113.25,1,'1-1@D',NULL,NULL);
INSERT INTO "events" VALUES(13,33,'action',1800000114.0,0,'4-1@H','move-64',NULL);
INSERT INTO "events" VALUES(13,34,'action',1800000114.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,35,'action',1800000115.0,1,'2-1@I',NULL,NULL);
INSERT INTO "events" VALUES(13,36,'action',1800000116.0,0,'draw','move-65',NULL);
INSERT INTO "events" VALUES(13,37,'action',1800000116.75,0,'3-1@J','move-66',NULL);
INSERT INTO "events" VALUES(13,38,'action',1800000117.625,1,'3-3@J',NULL,NULL);
INSERT INTO "events" VALUES(13,39,'action',1800000118.375,0,'draw','move-67',NULL);
INSERT INTO "events" VALUES(13,40,'action',1800000119.125,0,'pass','move-68',NULL);
INSERT INTO "events" VALUES(13,41,'action',1800000120.0,1,'3-2@K',NULL,NULL);
INSERT INTO "events" VALUES(13,42,'action',1800000120.75,0,'draw','move-69',NULL);
INSERT INTO "events" VALUES(13,43,'action',1800000121.5,0,'pass','move-70',NULL);
INSERT INTO "events" VALUES(13,44,'action',1800000122.125,1,'5-3@L',NULL,NULL);
INSERT INTO "events" VALUES(13,45,'action',1800000122.875,0,'draw','move-71',NULL);
INSERT INTO "events" VALUES(13,46,'action',1800000123.625,0,'pass','move-72',NULL);
INSERT INTO "events" VALUES(13,47,'action',1800000124.25,1,'3-0@M',NULL,NULL);
INSERT INTO "events" VALUES(13,48,'action',1800000125.0,0,'5-4@A','move-73',NULL);
INSERT INTO "events" VALUES(13,49,'action',1800000125.875,1,'2-0@I',NULL,NULL);
INSERT INTO "events" VALUES(14,0,'open',1800000127.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "quick"}, "1": {"player": 2, "entropy": "quick"}}, "secret": "6bb7062f02f5bebeab9df5bc035e914bc03245b971cc324de2cfd69f22c356f8+5d58258d497673979371e3428d4b6f9e660c53a802f830026f89300baa72f3a7", "deal": {"hands": [["3-2", "4-2", "6-6", "6-4", "2-2", "4-1", "6-5"], ["3-1", "5-4", "6-2", "1-1", "4-0", "6-0", "6-3"]], "rest": ["6-1", "3-0", "3-3", "5-5", "5-1", "5-0", "0-0", "4-3", "5-2", "5-3", "2-0", "1-0", "2-1", "4-4"], "lot": 1}, "next_secret": "f03f1435eb203fcb8cd80a03bf98ad29c39353f506e9a07c4784591b908d4026"}');
INSERT INTO "events" VALUES(14,1,'action',1800000127.875,0,'6-6','move-74',NULL);
INSERT INTO "events" VALUES(14,2,'action',1800000128.875,1,'6-2@A','move-75',NULL);
INSERT INTO "events" VALUES(14,3,'forfeit',1800000130.375,1,NULL,NULL,'{"why": "resigned", "ratings": [[1605, 105], [1395, -105]]}');
INSERT INTO "events" VALUES(14,4,'rematch',1800000131.0,1,NULL,NULL,'{"code": "MFABU43M"}');
INSERT INTO "events" VALUES(15,0,'open',1800000131.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "reserved": true}, "1": {"player": 2, "entropy": ""}}, "secret": "f03f1435eb203fcb8cd80a03bf98ad29c39353f506e9a07c4784591b908d4026"}');
INSERT INTO "events" VALUES(15,1,'close',1800000236.125,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES(16,0,'open',1800000131.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}, "2": {}}, "secret": "088a179d4cf86dd1fa886bcd75fded334f21ab2923ff7aebd033dab7ec6d2494"}');
INSERT INTO "events" VALUES(16,1,'sit',1800000132.125,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,2,'stand',1800000132.625,1,NULL,NULL,'{"seats": {"1": {}}}');
INSERT INTO "events" VALUES(16,3,'sit',1800000133.125,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,4,'seat',1800000133.625,NULL,NULL,NULL,'{"seats": {"2": {"bot": "easy"}}, "deal": {"hands": [["1-1", "4-2", "2-2", "4-1", "5-1"], ["3-1", "4-0", "6-5", "1-0", "0-0"], ["3-2", "6-1", "5-5", "6-4", "4-3"]], "rest": ["6-2", "3-0", "2-0", "3-3", "6-0", "2-1", "5-4", "5-2", "5-3", "6-6", "6-3", "4-4", "5-0"], "lot": 2}, "next_secret": "1d89661678891a660309da31c4dd7c50a5a9965724987d6e908fee3fcbbc2cb5"}');
INSERT INTO "events" VALUES(16,5,'action',1800000134.25,2,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(16,6,'forfeit',1800000134.875,1,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(16,7,'timeout',1800000236.625,0,'5-1@A',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,8,'action',1800000237.125,1,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(16,9,'action',1800000237.5,2,'6-1@A',NULL,NULL);
INSERT INTO "events" VALUES(16,10,'timeout',1800000338.75,0,'draw',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,11,'timeout',1800000339.125,0,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(16,12,'action',1800000339.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,13,'action',1800000339.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,14,'action',1800000340.25,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(16,15,'action',1800000340.625,2,'6-4@B',NULL,NULL);
INSERT INTO "events" VALUES(16,16,'forfeit',1800000441.875,0,NULL,NULL,'{"why": "timeouts"}');
INSERT INTO "events" VALUES(17,0,'open',1800000442.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {"bot": "hard"}}, "secret": "1527df670585ff35f440b635afd704ba0e6ab38e80acc6d4b23c612ce4ce4720", "preface": {"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-6", "3-1", "1-0"], ["6-3", "5-4", "2-2"]], "rest": ["6-4", "6-2", "6-0", "5-0", "4-3", "4-1", "2-1", "5-3", "5-2", "3-3", "6-1", "6-5", "4-4", "4-2", "4-0", "5-5", "1-1", "0-0", "3-0", "2-0", "3-2", "5-1"], "lot": 0}, "actions": ["6-6", "6-3@A"]}}');
INSERT INTO "events" VALUES(17,1,'action',1800000443.25,0,'3-1@A','move-76',NULL);
INSERT INTO "events" VALUES(17,2,'action',1800000443.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(17,3,'action',1800000444.625,0,'1-0@A','move-77',NULL);
INSERT INTO "events" VALUES(18,0,'open',1800000445.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}}, "secret": "6d4f8a5aaa6a1366e7a61196e90516a8a3eff59bd3d887998ed6ffad3d2b4a0c"}');
INSERT INTO "events" VALUES(18,1,'sit',1800000446.25,1,NULL,NULL,'{"seats": {"1": {"player": 2, "entropy": ""}}, "deal": {"hands": [["5-0", "4-3", "1-1"], ["6-3", "3-3", "4-0"]], "rest": ["6-0", "2-0", "6-5", "4-4", "1-0", "3-0", "3-2", "5-4", "4-2", "3-1", "5-2", "4-1", "5-5", "5-1", "6-6", "5-3", "6-1", "0-0", "6-4", "2-2", "2-1", "6-2"], "lot": 0}, "next_secret": "7de3ea2c14603a589190ef86cbbc8df80376ed8fc10a9a4db10a06bbb2990992"}');
INSERT INTO "events" VALUES(18,2,'action',1800000447.25,1,'3-3','move-78',NULL);
INSERT INTO "events" VALUES(18,3,'action',1800000448.0,0,'4-3@A','move-79',NULL);
INSERT INTO "events" VALUES(18,4,'action',1800000449.0,1,'4-0@A','move-80',NULL);
INSERT INTO "events" VALUES(18,5,'action',1800000449.75,0,'5-0@A','move-81',NULL);
INSERT INTO "events" VALUES(18,6,'action',1800000450.75,1,'6-3@B','move-82','{"deal": {"hands": [["6-5", "6-2", "4-0"], ["4-3", "2-2", "4-1"]], "rest": ["5-0", "5-2", "6-0", "3-0", "3-3", "1-0", "6-4", "5-1", "0-0", "6-3", "3-1", "1-1", "6-6", "4-2", "5-5", "6-1", "2-1", "5-4", "3-2", "4-4", "2-0", "5-3"], "lot": 1}, "next_secret": "575ceb83a63e60426f4654d0bc09c32ff1f4faa58d7dfd34eaed70bb2c8aa409"}');
INSERT INTO "events" VALUES(19,0,'open',1800000451.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "waiting"}, "1": {}}, "secret": "991aa4e81c547e88b6c4fa3177891faca1cceda40a4918a473f298797243c7bb"}');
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
INSERT INTO "messages" VALUES(1,14,1,0,'¡Capicúa! ''ñ'' 🁫',NULL,1800000129.75);
INSERT INTO "messages" VALUES(2,14,2,1,NULL,'good-game',1800000130.125);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	username TEXT, 
	password_hash TEXT, 
	banned BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT uq_players_username UNIQUE (username)
);
INSERT INTO "players" VALUES(1,'Ana','ana','$argon2id$v=19$m=8,t=1,p=1$0l8B7Tpw9qo$NlR8IQ',0,1800000000.375);
INSERT INTO "players" VALUES(2,'Beto',NULL,NULL,0,1800000000.5);
INSERT INTO "players" VALUES(3,'',NULL,NULL,0,0.0);
INSERT INTO "players" VALUES(4,'Dani','dani','$argon2id$v=19$m=8,t=1,p=1$zzsNA//9T50$Sf2u1A',1,1800000000.75);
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
INSERT INTO "reviewed_rounds" VALUES('bdce82ffe9c4c949c16f',0,'{"number": 1, "decisions": [], "luck": [{"seat": 0, "at": null, "points": 8.35}, {"seat": 1, "at": null, "points": -10.59}], "moments": [{"at": 0, "seat": 0, "chance": 0.7993}, {"at": 1, "seat": 1, "chance": 0.2251}, {"at": 2, "seat": 0, "chance": 0.7246}, {"at": 3, "seat": 1, "chance": 0.0}, {"at": 4, "seat": 0, "chance": 0.8784}], "before": [0.5, 0.5], "after": [1.0, 0.0], "unknown": 0}');
CREATE TABLE reviews (
	code TEXT NOT NULL, 
	wanted INTEGER NOT NULL, 
	done INTEGER NOT NULL, 
	tries INTEGER NOT NULL, 
	due_at DOUBLE, 
	CONSTRAINT pk_reviews PRIMARY KEY (code)
);
INSERT INTO "reviews" VALUES('bdce82ffe9c4c949c16f',1,1,0,NULL);
INSERT INTO "reviews" VALUES('TV436SUY',1,0,0,1800000452.625);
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
INSERT INTO "seats" VALUES(1,0,0,1,NULL,1800000005.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(1,1,1,NULL,'easy',1800000005.0,'win',NULL,8,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,0,1,NULL,1800000009.0,'win',NULL,4,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1,NULL,'easy',1800000009.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,0,1,NULL,1800000018.75,'loss',NULL,5,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,1,NULL,'easy',1800000018.75,'win',NULL,55,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,0,1,NULL,1800000027.625,'win',NULL,20,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,1,NULL,'easy',1800000027.625,'loss',NULL,10,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,0,1,NULL,1800000032.375,'loss',NULL,1,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,1,NULL,'easy',1800000032.375,'win',NULL,4,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,0,1,NULL,1800000039.25,'win',NULL,3,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,1,NULL,'easy',1800000039.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,0,1,NULL,1800000048.0,'win',NULL,7,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,1,1,NULL,'easy',1800000048.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,0,NULL,'easy',1800000048.0,'win',NULL,7,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,3,1,NULL,'easy',1800000048.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,0,0,1,NULL,1800000056.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,1,1,NULL,'easy',1800000056.125,'win',NULL,16,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,2,0,NULL,'easy',1800000056.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,3,1,NULL,'easy',1800000056.125,'win',NULL,16,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,0,0,1,NULL,1800000066.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,1,1,NULL,'easy',1800000066.625,'win',NULL,21,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,2,0,NULL,'easy',1800000066.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,3,1,NULL,'easy',1800000066.625,'win',NULL,21,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,0,0,1,NULL,1800000074.125,'win',NULL,43,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,1,1,NULL,'easy',1800000074.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,2,0,NULL,'easy',1800000074.125,'win',NULL,43,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,3,1,NULL,'easy',1800000074.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,0,0,1,NULL,1800000082.0,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,1,1,NULL,'easy',1800000082.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,2,0,NULL,'easy',1800000082.0,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,3,1,NULL,'easy',1800000082.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(12,0,0,1,NULL,1800000090.25,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,1,1,NULL,'easy',1800000090.25,'loss',NULL,37,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,0,0,1,NULL,1800000125.875,'loss',NULL,41,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,1,1,NULL,'easy',1800000125.875,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(14,0,0,1,NULL,1800000130.375,'win',NULL,0,0,0,1605,105);
INSERT INTO "seats" VALUES(14,1,1,2,NULL,1800000130.375,'loss','resigned',0,0,0,1395,-105);
INSERT INTO "seats" VALUES(15,0,0,NULL,NULL,1800000236.125,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(15,1,1,2,NULL,1800000236.125,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,0,0,1,NULL,1800000441.875,'loss','timeouts',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,1,1,3,NULL,1800000134.875,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,2,2,NULL,'easy',1800000441.875,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(17,0,0,1,NULL,1800000444.625,'win',NULL,13,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(17,1,1,NULL,'hard',1800000444.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,1,1,2,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,1,1,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('d3579e9daf74ded4',1800000452.5);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('3aa21f45f38636aacd8dd2d0f0340e36bfa1ea4e77cde24d583cd49ea67d6f06',1,'68d68408cb47c49636cd1ed0ed061d1279b5e5e05af3d5789501923371df0268',1800000000.375);
INSERT INTO "sessions" VALUES('51894d5344285d7e07420d602eef3973c9522220527c127db9eed62a46b1c05e',2,'bfd3e220c519a01e6b11c75226c6ce72498207a9ce995de0292406c684f7bea5',1800000000.5);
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
INSERT INTO "tables" VALUES(1,'FWXMRBDA',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',6,1800000005.0,NULL);
INSERT INTO "tables" VALUES(2,'WTD9BNMP',1,'draw','{"variant": "draw", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',5,1800000009.0,NULL);
INSERT INTO "tables" VALUES(3,'MPAYJHKB',1,'muggins','{"variant": "muggins", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',12,1800000018.75,NULL);
INSERT INTO "tables" VALUES(4,'SUPWTU8Q',1,'all-fives','{"variant": "all-fives", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "spinner", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',12,1800000027.625,NULL);
INSERT INTO "tables" VALUES(5,'ZTJ43JKW',1,'fives-and-threes','{"variant": "fives-and-threes", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives-and-threes", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "nobody", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "exact", "resets": false}',NULL,0,'finished',6,1800000032.375,NULL);
INSERT INTO "tables" VALUES(6,'BAWG3AZQ',1,'bergen','{"variant": "bergen", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "no-double", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "headers", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',9,1800000039.25,NULL);
INSERT INTO "tables" VALUES(7,'3WUS9QYC',1,'partnership','{"variant": "partnership", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',14,1800000048.0,NULL);
INSERT INTO "tables" VALUES(8,'VBZYPVBM',1,'cuban','{"variant": "cuban", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "five-doubles", "lead": "lot", "later_leads": "winner", "lead_after_tie": "other-side", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',12,1800000056.125,NULL);
INSERT INTO "tables" VALUES(9,'NCJEAT73',1,'puerto-rican','{"variant": "puerto-rican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 100, "chuchazo": 100, "prizes": [100, 75, 50, 25], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',16,1800000066.625,NULL);
INSERT INTO "tables" VALUES(10,'J6X7EGTW',1,'dominican','{"variant": "dominican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 25, "both_out": false, "block_winner": "player", "tied_block": "leader", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 25, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',11,1800000074.125,NULL);
INSERT INTO "tables" VALUES(11,'MUTF38GN',1,'jamaican','{"variant": "jamaican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": true, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": true}',NULL,0,'finished',12,1800000082.0,NULL);
INSERT INTO "tables" VALUES(12,'ZFAYAHKZ',1,'mexican-train','{"variant": "mexican-train", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "trains", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',11,1800000090.25,NULL);
INSERT INTO "tables" VALUES(13,'TZX2W2SQ',1,'chicken-foot','{"variant": "chicken-foot", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "feet", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 50, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',49,1800000125.875,NULL);
INSERT INTO "tables" VALUES(14,'NHTK8Y2E',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',4,1800000131.0,NULL);
INSERT INTO "tables" VALUES(15,'MFABU43M',2,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',1,1800000236.125,NULL);
INSERT INTO "tables" VALUES(16,'4C878QGS',1,'draw','{"variant": "draw", "players": 3, "teams": false, "max_pip": 6, "hand_size": 5, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": null, "finish": "round", "resets": false}',10,0,'finished',16,1800000441.875,NULL);
INSERT INTO "tables" VALUES(17,'W4WX7K36',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 10, "rounds": null, "finish": "round", "resets": false}',NULL,0,'finished',3,1800000444.625,NULL);
INSERT INTO "tables" VALUES(18,'TV436SUY',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 2, "finish": "round", "resets": false}',NULL,0,'playing',6,1800000450.75,1802592450.75);
INSERT INTO "tables" VALUES(19,'YSXX8KNN',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',NULL,0,'waiting',0,1800000451.625,1800086851.625);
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
	table_code TEXT, 
	CONSTRAINT pk_tickets PRIMARY KEY (player_id), 
	CONSTRAINT fk_tickets_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tickets" VALUES(1,'block',0,NULL,1500,'6bb7062f02f5bebeab9df5bc035e914bc03245b971cc324de2cfd69f22c356f8','quick',1800000126.375,1800000126.375,'NHTK8Y2E');
INSERT INTO "tickets" VALUES(2,'partnership',1,'B7BPU346',1500,'f014bf05396a6db6e56144f238ca8aaf26cd45b314c3f09dded54a18655bf553','',1800000452.125,1800000452.125,NULL);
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
',1800000442.375);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_host ON tables (host_id, status);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_seats_player ON seats (player_id, ended_at);
CREATE INDEX ix_ratings_board ON ratings (variant, mu);
CREATE INDEX ix_messages_player_id ON messages (player_id);
CREATE INDEX ix_messages_table_id ON messages (table_id);
CREATE INDEX ix_tickets_invite ON tickets (invite);
CREATE INDEX ix_uploads_created_at ON uploads (created_at);
CREATE INDEX ix_reviews_due_at ON reviews (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('messages',2);
COMMIT;
