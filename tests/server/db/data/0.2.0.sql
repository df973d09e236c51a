BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "events" VALUES(1,0,'open',1800000000.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "block"}, "1": {"bot": "easy"}}, "secret": "3769e0b49f3b5d240b3d535fbc62c86ff8742b25056c667180997ef6bab51869", "deal": {"hands": [["2-2", "6-1", "6-4"], ["3-2", "3-3", "5-3"]], "rest": ["4-2", "6-2", "5-5", "6-6", "5-0", "6-0", "1-1", "4-0", "1-0", "6-3", "0-0", "4-4", "4-3", "4-1", "2-0", "3-1", "3-0", "2-1", "6-5", "5-2", "5-1", "5-4"], "lot": 1}, "next_secret": "cea63f1b02b60c58457fbc4fb1e49b12001898b6ad3025e23f764d0015c448cb"}');
INSERT INTO "events" VALUES(1,1,'action',1800000001.5,1,'3-3',NULL,NULL);
INSERT INTO "events" VALUES(1,2,'action',1800000002.25,0,'pass','move-0',NULL);
INSERT INTO "events" VALUES(1,3,'action',1800000003.125,1,'5-3@A',NULL,NULL);
INSERT INTO "events" VALUES(1,4,'action',1800000003.875,0,'pass','move-1',NULL);
INSERT INTO "events" VALUES(1,5,'action',1800000004.5,1,'3-2@B',NULL,NULL);
INSERT INTO "events" VALUES(2,0,'open',1800000005.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "draw"}, "1": {"bot": "easy"}}, "secret": "155b91ce6c9b590ebcff9efd5e8425eefc24c81b69a8624a7d8f23e0c480ffcc", "deal": {"hands": [["1-1", "2-0", "6-3"], ["3-0", "4-3", "6-5"]], "rest": ["5-3", "5-2", "5-0", "4-0", "3-2", "6-6", "5-4", "2-2", "0-0", "1-0", "4-1", "5-1", "6-1", "6-2", "3-3", "4-2", "2-1", "6-4", "4-4", "6-0", "3-1", "5-5"], "lot": 1}, "next_secret": "d60fee1ff8f6b8f8d7938b985d57547496b27fddd2f5975d6c11d2505774a813"}');
INSERT INTO "events" VALUES(2,1,'action',1800000005.75,0,'1-1','move-2',NULL);
INSERT INTO "events" VALUES(2,2,'action',1800000006.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,3,'action',1800000006.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,4,'action',1800000007.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,5,'action',1800000007.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,6,'action',1800000008.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,7,'action',1800000008.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,8,'action',1800000008.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,9,'action',1800000009.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,10,'action',1800000009.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,11,'action',1800000010.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,12,'action',1800000010.625,1,'1-0@A',NULL,NULL);
INSERT INTO "events" VALUES(2,13,'action',1800000011.375,0,'2-0@A','move-3',NULL);
INSERT INTO "events" VALUES(2,14,'action',1800000012.25,1,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(2,15,'action',1800000013.0,0,'draw','move-4',NULL);
INSERT INTO "events" VALUES(2,16,'action',1800000013.75,0,'4-1@B','move-5',NULL);
INSERT INTO "events" VALUES(2,17,'action',1800000014.625,1,'5-4@B',NULL,NULL);
INSERT INTO "events" VALUES(2,18,'action',1800000015.375,0,'draw','move-6',NULL);
INSERT INTO "events" VALUES(2,19,'action',1800000016.125,0,'5-1@A','move-7',NULL);
INSERT INTO "events" VALUES(2,20,'action',1800000017.0,1,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(2,21,'action',1800000017.75,0,'6-3@B','move-8',NULL);
INSERT INTO "events" VALUES(3,0,'open',1800000018.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "muggins"}, "1": {"bot": "easy"}}, "secret": "1decee5db4f945489eec3051d1355fc0bfcb406cb9576d6d8a6d7bb163c8caa9", "deal": {"hands": [["5-4", "2-0", "5-3"], ["3-2", "4-2", "4-4"]], "rest": ["3-1", "6-0", "2-1", "4-3", "0-0", "1-1", "6-5", "6-3", "6-2", "1-0", "2-2", "6-1", "6-6", "4-1", "5-0", "5-2", "3-3", "5-1", "5-5", "3-0", "6-4", "4-0"], "lot": 1}, "next_secret": "1233e424ba28595824bf523baa30759bd5942238d12d98c043fa6fe6409f8fe1"}');
INSERT INTO "events" VALUES(3,1,'action',1800000019.25,1,'4-4',NULL,NULL);
INSERT INTO "events" VALUES(3,2,'action',1800000020.0,0,'5-4@A','move-9',NULL);
INSERT INTO "events" VALUES(3,3,'action',1800000020.625,1,'4-2@B',NULL,NULL);
INSERT INTO "events" VALUES(3,4,'action',1800000021.375,0,'5-3@A','move-10',NULL);
INSERT INTO "events" VALUES(3,5,'action',1800000022.25,1,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(4,0,'open',1800000022.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "all-fives"}, "1": {"bot": "easy"}}, "secret": "37193696b8dd4534b8f1f12e73f062408f31dcdd7b70002e071ca8be08fe00da", "deal": {"hands": [["6-4", "5-1", "5-4"], ["2-1", "4-2", "4-4"]], "rest": ["5-0", "1-0", "6-5", "1-1", "5-2", "3-3", "2-2", "6-6", "3-0", "3-2", "5-3", "6-3", "3-1", "6-0", "6-1", "4-0", "4-1", "2-0", "0-0", "5-5", "4-3", "6-2"], "lot": 1}, "next_secret": "48080ee518dc3fcd8972cc0b4c3e4ce43c58cf824f0c88b99a14b6b221559056"}');
INSERT INTO "events" VALUES(4,1,'action',1800000023.625,1,'4-4',NULL,NULL);
INSERT INTO "events" VALUES(4,2,'action',1800000024.375,0,'6-4@A','move-11',NULL);
INSERT INTO "events" VALUES(4,3,'action',1800000025.0,1,'4-2@B',NULL,NULL);
INSERT INTO "events" VALUES(4,4,'action',1800000025.75,0,'5-4@C','move-12',NULL);
INSERT INTO "events" VALUES(4,5,'action',1800000026.375,1,'2-1@B',NULL,NULL);
INSERT INTO "events" VALUES(5,0,'open',1800000026.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "fives-and-threes"}, "1": {"bot": "easy"}}, "secret": "23f3c1731f6794dbd142a585beba36cac3d12e397e9fe68c5f4f98b2674e4927", "deal": {"hands": [["2-2", "0-0", "4-0"], ["6-5", "5-5", "3-2"]], "rest": ["5-4", "4-2", "6-1", "5-1", "4-4", "3-3", "6-4", "4-3", "5-3", "4-1", "3-0", "1-1", "2-1", "6-0", "3-1", "5-2", "6-3", "6-6", "6-2", "1-0", "2-0", "5-0"], "lot": 1}, "next_secret": "9f018ee21b2746531a89a5d68070cb4a8de36de7d27f661e38c62b80815c08d7"}');
INSERT INTO "events" VALUES(5,1,'action',1800000027.75,1,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(5,2,'action',1800000028.5,0,'pass','move-13',NULL);
INSERT INTO "events" VALUES(5,3,'action',1800000029.125,1,'6-5@A',NULL,NULL);
INSERT INTO "events" VALUES(5,4,'action',1800000029.875,0,'pass','move-14',NULL);
INSERT INTO "events" VALUES(5,5,'action',1800000030.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(6,0,'open',1800000031.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "bergen"}, "1": {"bot": "easy"}}, "secret": "44d73a168c70ac13e1b9d428f4a4ccd38c23aaa7373188e5defb04ee9c03d04c", "deal": {"hands": [["5-0", "6-3", "2-2"], ["4-4", "0-0", "1-1"]], "rest": ["4-2", "3-2", "3-0", "6-0", "2-0", "6-2", "5-1", "1-0", "5-5", "6-6", "4-0", "6-4", "5-2", "5-3", "6-1", "3-1", "3-3", "4-3", "4-1", "5-4", "2-1", "6-5"], "lot": 0}, "next_secret": "43f9852d265a2c277c9dadeb32a7089a814c5d2c9f9692703d137d0de992fbfe"}');
INSERT INTO "events" VALUES(6,1,'action',1800000031.625,1,'4-4',NULL,NULL);
INSERT INTO "events" VALUES(6,2,'action',1800000032.375,0,'draw','move-15',NULL);
INSERT INTO "events" VALUES(6,3,'action',1800000033.125,0,'4-2@A','move-16',NULL);
INSERT INTO "events" VALUES(6,4,'action',1800000033.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,5,'action',1800000034.125,1,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(6,6,'action',1800000035.125,0,'6-3@A','move-17',NULL);
INSERT INTO "events" VALUES(6,7,'action',1800000035.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,8,'action',1800000036.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,9,'action',1800000036.75,1,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,10,'action',1800000037.5,0,'5-0@A','move-18',NULL);
INSERT INTO "events" VALUES(6,11,'action',1800000038.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,12,'action',1800000038.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,13,'action',1800000039.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,14,'action',1800000039.5,1,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(6,15,'action',1800000040.25,0,'draw','move-19',NULL);
INSERT INTO "events" VALUES(6,16,'action',1800000041.0,0,'1-0@A','move-20',NULL);
INSERT INTO "events" VALUES(6,17,'action',1800000041.875,1,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,18,'action',1800000042.625,0,'draw','move-21',NULL);
INSERT INTO "events" VALUES(6,19,'action',1800000043.375,0,'draw','move-22',NULL);
INSERT INTO "events" VALUES(6,20,'action',1800000044.125,0,'draw','move-23',NULL);
INSERT INTO "events" VALUES(6,21,'action',1800000044.875,0,'4-0@A','move-24',NULL);
INSERT INTO "events" VALUES(6,22,'action',1800000045.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,23,'action',1800000046.125,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(6,24,'action',1800000046.875,0,'6-6@A','move-25',NULL);
INSERT INTO "events" VALUES(6,25,'action',1800000047.5,1,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(6,26,'action',1800000048.25,0,'2-2@A','move-26',NULL);
INSERT INTO "events" VALUES(6,27,'action',1800000048.875,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,28,'action',1800000049.625,0,'draw','move-27',NULL);
INSERT INTO "events" VALUES(6,29,'action',1800000050.375,0,'draw','move-28',NULL);
INSERT INTO "events" VALUES(6,30,'action',1800000051.125,0,'draw','move-29',NULL);
INSERT INTO "events" VALUES(6,31,'action',1800000051.875,0,'draw','move-30',NULL);
INSERT INTO "events" VALUES(6,32,'action',1800000052.625,0,'draw','move-31',NULL);
INSERT INTO "events" VALUES(6,33,'action',1800000053.375,0,'draw','move-32',NULL);
INSERT INTO "events" VALUES(6,34,'action',1800000054.125,0,'4-3@B','move-33',NULL);
INSERT INTO "events" VALUES(6,35,'action',1800000055.0,1,'3-0@B',NULL,NULL);
INSERT INTO "events" VALUES(6,36,'action',1800000055.75,0,'draw','move-34',NULL);
INSERT INTO "events" VALUES(6,37,'action',1800000056.5,0,'draw','move-35',NULL);
INSERT INTO "events" VALUES(6,38,'action',1800000057.25,0,'draw','move-36',NULL);
INSERT INTO "events" VALUES(6,39,'action',1800000058.0,0,'draw','move-37',NULL);
INSERT INTO "events" VALUES(6,40,'action',1800000058.75,0,'pass','move-38',NULL);
INSERT INTO "events" VALUES(6,41,'action',1800000059.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,0,'open',1800000059.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "partnership"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "e2a8a364579d2a6a13870449aa93cab0d8a24e17f085ba2b738b1db1c94d3e01", "deal": {"hands": [["3-3", "6-4", "5-3"], ["2-1", "4-1", "2-0"], ["0-0", "1-0", "2-2"], ["5-5", "4-0", "3-0"]], "rest": ["3-1", "4-2", "5-2", "6-3", "6-0", "6-2", "5-4", "6-6", "1-1", "4-3", "5-0", "5-1", "6-5", "3-2", "6-1", "4-4"], "lot": 0}, "next_secret": "3514e17bc7819cec3df1fab6f4de59942748afd2b5c9f99baf81438350d69ef7"}');
INSERT INTO "events" VALUES(7,1,'action',1800000060.5,3,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(7,2,'action',1800000061.25,0,'5-3@A','move-39',NULL);
INSERT INTO "events" VALUES(7,3,'action',1800000061.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,4,'action',1800000062.25,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,5,'action',1800000062.875,3,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(7,6,'action',1800000063.625,0,'pass','move-40',NULL);
INSERT INTO "events" VALUES(7,7,'action',1800000064.25,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(7,8,'action',1800000064.625,2,'2-2@A',NULL,NULL);
INSERT INTO "events" VALUES(7,9,'action',1800000065.25,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,10,'action',1800000066.0,0,'pass','move-41',NULL);
INSERT INTO "events" VALUES(7,11,'action',1800000066.625,1,'2-1@A',NULL,NULL);
INSERT INTO "events" VALUES(7,12,'action',1800000067.0,2,'1-0@A',NULL,NULL);
INSERT INTO "events" VALUES(7,13,'action',1800000067.625,3,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,0,'open',1800000068.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "cuban"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "c9772641006ac59a262434b8a606da3683a77002fc1c5ab83853617ba80b5962", "deal": {"hands": [["6-0", "6-3", "5-0"], ["6-1", "3-0", "3-1"], ["5-2", "0-0", "5-4"], ["4-0", "4-4", "5-3"]], "rest": ["4-3", "1-0", "2-1", "2-2", "3-3", "5-5", "4-1", "6-6", "4-2", "6-4", "1-1", "6-2", "6-5", "5-1", "2-0", "3-2"], "lot": 1}, "next_secret": "588b47f1fe361d88d05b822333632d3462f3b0250bd45f132210d8319d36821d"}');
INSERT INTO "events" VALUES(8,1,'action',1800000069.0,1,'6-1',NULL,NULL);
INSERT INTO "events" VALUES(8,2,'action',1800000069.375,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,3,'action',1800000069.75,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,4,'action',1800000070.5,0,'6-0@A','move-42',NULL);
INSERT INTO "events" VALUES(8,5,'action',1800000071.375,1,'3-1@B',NULL,NULL);
INSERT INTO "events" VALUES(8,6,'action',1800000071.75,2,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,7,'action',1800000072.375,3,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,8,'action',1800000073.125,0,'6-3@B','move-43',NULL);
INSERT INTO "events" VALUES(8,9,'action',1800000073.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,10,'action',1800000074.125,2,'5-4@A',NULL,NULL);
INSERT INTO "events" VALUES(8,11,'action',1800000074.75,3,'5-3@A',NULL,NULL);
INSERT INTO "events" VALUES(8,12,'action',1800000075.5,0,'pass','move-44',NULL);
INSERT INTO "events" VALUES(8,13,'action',1800000076.125,1,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(9,0,'open',1800000076.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "puerto-rican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "fedf694203e5d4399f3502395340817e0ca3b0deca9aa557fa78626665f41bd7", "deal": {"hands": [["2-2", "6-2", "6-4"], ["5-1", "3-1", "4-4"], ["1-0", "4-3", "5-5"], ["2-1", "3-3", "6-1"]], "rest": ["6-5", "1-1", "4-2", "3-2", "3-0", "0-0", "4-0", "6-0", "6-6", "5-2", "5-0", "5-3", "4-1", "5-4", "6-3", "2-0"], "lot": 1}, "next_secret": "74e800d5e1b25ec87cdf5b2dcf8d785f715dad8e178774eb1291c983bc32044d"}');
INSERT INTO "events" VALUES(9,1,'action',1800000077.25,2,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(9,2,'action',1800000077.625,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,3,'action',1800000078.625,0,'pass','move-45',NULL);
INSERT INTO "events" VALUES(9,4,'action',1800000079.25,1,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(9,5,'action',1800000079.625,2,'1-0@A',NULL,NULL);
INSERT INTO "events" VALUES(9,6,'action',1800000080.25,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,7,'action',1800000081.0,0,'pass','move-46',NULL);
INSERT INTO "events" VALUES(9,8,'action',1800000081.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,9,'action',1800000082.0,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,0,'open',1800000082.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "dominican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "97dcff5195db273703a2a034c4709f3c9215ac3bbfd8486dbd73614da0bdbdfe", "deal": {"hands": [["6-2", "1-1", "6-6"], ["5-3", "2-0", "6-4"], ["5-0", "3-2", "6-3"], ["4-0", "3-1", "4-1"]], "rest": ["5-2", "3-3", "2-2", "6-5", "1-0", "6-1", "0-0", "5-5", "4-4", "4-3", "4-2", "3-0", "5-4", "6-0", "5-1", "2-1"], "lot": 0}, "next_secret": "7bf17ccd665e930c5ff93142f97eb15e8e8d9ea298f48188d5e5d8b6b5b3e955"}');
INSERT INTO "events" VALUES(10,1,'action',1800000083.5,0,'6-6','move-47',NULL);
INSERT INTO "events" VALUES(10,2,'action',1800000084.125,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(10,3,'action',1800000084.5,2,'6-3@B',NULL,NULL);
INSERT INTO "events" VALUES(10,4,'action',1800000085.125,3,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,5,'action',1800000085.875,0,'pass','move-48',NULL);
INSERT INTO "events" VALUES(10,6,'action',1800000086.75,1,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(10,7,'action',1800000087.125,2,'5-0@B',NULL,NULL);
INSERT INTO "events" VALUES(10,8,'action',1800000087.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,9,'action',1800000088.25,0,'pass','move-49',NULL);
INSERT INTO "events" VALUES(10,10,'action',1800000088.875,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(11,0,'open',1800000089.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "jamaican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "0ef4aac0b617bec3433f009edb21c3eb6d3e75002f975e3fd8fa5c337a209e42", "deal": {"hands": [["3-1", "6-5", "5-5"], ["1-1", "4-3", "3-0"], ["5-1", "2-1", "5-0"], ["6-0", "0-0", "5-3"]], "rest": ["4-1", "5-4", "4-0", "4-4", "2-2", "6-4", "6-3", "6-1", "4-2", "2-0", "6-6", "3-2", "5-2", "6-2", "1-0", "3-3"], "lot": 0}, "next_secret": "289b914669494459bd979b84aea353a98275e1cab3578abc53cc70015c06f0c0"}');
INSERT INTO "events" VALUES(11,1,'action',1800000090.125,0,'5-5','move-50',NULL);
INSERT INTO "events" VALUES(11,2,'action',1800000090.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,3,'action',1800000091.375,2,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(11,4,'action',1800000091.75,3,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(11,5,'action',1800000092.5,0,'3-1@B','move-51',NULL);
INSERT INTO "events" VALUES(11,6,'action',1800000093.125,1,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(11,7,'action',1800000093.75,2,'5-1@B',NULL,NULL);
INSERT INTO "events" VALUES(11,8,'action',1800000094.125,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,9,'action',1800000094.875,0,'6-5@B','move-52',NULL);
INSERT INTO "events" VALUES(12,0,'open',1800000095.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "mexican-train"}, "1": {"bot": "easy"}}, "secret": "5f2e9ded3410cd098f1e9b1148379e5c92437d9a3628116cd16c919b84a263a5", "deal": {"hands": [["5-1", "4-4", "6-5"], ["6-0", "5-3", "4-3"]], "rest": ["2-2", "5-4", "4-2", "3-0", "4-0", "2-1", "2-0", "1-1", "5-2", "5-0", "0-0", "4-1", "6-1", "6-2", "6-4", "3-2", "5-5", "3-1", "3-3", "6-3", "1-0"], "lot": 0}, "next_secret": "924495bea05a4bc71ba4155d01007becce199029a770c4cac0f6dfbaee55cdc0"}');
INSERT INTO "events" VALUES(12,1,'action',1800000096.25,0,'6-5@A','move-53',NULL);
INSERT INTO "events" VALUES(12,2,'action',1800000097.125,1,'6-0@B',NULL,NULL);
INSERT INTO "events" VALUES(12,3,'action',1800000097.875,0,'5-1@A','move-54',NULL);
INSERT INTO "events" VALUES(12,4,'action',1800000098.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,5,'action',1800000098.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,6,'action',1800000099.875,0,'draw','move-55',NULL);
INSERT INTO "events" VALUES(12,7,'action',1800000100.625,0,'pass','move-56',NULL);
INSERT INTO "events" VALUES(12,8,'action',1800000101.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,9,'action',1800000101.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,10,'action',1800000102.625,0,'draw','move-57',NULL);
INSERT INTO "events" VALUES(12,11,'action',1800000103.375,0,'3-0@B','move-58',NULL);
INSERT INTO "events" VALUES(12,12,'action',1800000104.25,1,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(12,13,'action',1800000105.0,0,'draw','move-59',NULL);
INSERT INTO "events" VALUES(12,14,'action',1800000105.75,0,'pass','move-60',NULL);
INSERT INTO "events" VALUES(12,15,'action',1800000106.375,1,'4-2@B',NULL,NULL);
INSERT INTO "events" VALUES(12,16,'action',1800000107.125,0,'draw','move-61',NULL);
INSERT INTO "events" VALUES(12,17,'action',1800000107.875,0,'2-1@A','move-62',NULL);
INSERT INTO "events" VALUES(12,18,'action',1800000108.5,1,'2-2@B',NULL,NULL);
INSERT INTO "events" VALUES(12,19,'action',1800000108.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,20,'action',1800000109.5,1,'2-0@B',NULL,NULL);
INSERT INTO "events" VALUES(12,21,'action',1800000110.25,0,'draw','move-63',NULL);
INSERT INTO "events" VALUES(12,22,'action',1800000111.0,0,'pass','move-64',NULL);
INSERT INTO "events" VALUES(12,23,'action',1800000111.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,24,'action',1800000112.0,1,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(12,25,'action',1800000113.0,0,'5-4@A','move-65',NULL);
INSERT INTO "events" VALUES(12,26,'action',1800000113.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,27,'action',1800000114.0,1,'5-0@B',NULL,NULL);
INSERT INTO "events" VALUES(12,28,'action',1800000115.0,0,'4-4@A','move-66',NULL);
INSERT INTO "events" VALUES(12,29,'action',1800000115.75,0,'4-0@A','move-67',NULL);
INSERT INTO "events" VALUES(12,30,'action',1800000116.375,1,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(13,0,'open',1800000116.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "chicken-foot"}, "1": {"bot": "easy"}}, "secret": "3643b5aec8f5cd2850104352bd7ef278c4aa17c6fa70b62afcbfd5b544a811d6", "deal": {"hands": [["6-3", "6-0", "4-2"], ["4-1", "4-4", "6-4"]], "rest": ["5-5", "6-1", "1-1", "4-3", "5-0", "3-3", "5-3", "6-2", "2-1", "5-2", "6-5", "2-0", "3-0", "3-2", "5-4", "5-1", "4-0", "3-1", "0-0", "1-0", "2-2"], "lot": 1}, "next_secret": "b91e7bf0546a38ce16cfd0d65c9dd856f478c907ed171b958fd70b0ce74804ab"}');
INSERT INTO "events" VALUES(13,1,'action',1800000117.5,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(13,2,'action',1800000118.25,0,'6-3@B','move-68',NULL);
INSERT INTO "events" VALUES(13,3,'action',1800000118.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,4,'action',1800000119.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,5,'action',1800000120.25,0,'6-0@C','move-69',NULL);
INSERT INTO "events" VALUES(13,6,'action',1800000120.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,7,'action',1800000121.25,1,'6-1@D',NULL,NULL);
INSERT INTO "events" VALUES(13,8,'action',1800000122.25,0,'4-2@A','move-70',NULL);
INSERT INTO "events" VALUES(14,0,'open',1800000123.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "quick"}, "1": {"player": 2, "entropy": "quick"}}, "secret": "fa035222e7c4cf8883c37d047660bb63ae770e4989c0388196bb37fb303f26d4+25facce527dd90b4289f848e10eabe8620feb7c5230ba094e1aa36112794a5d4", "deal": {"hands": [["5-1", "2-2", "5-2", "4-2", "3-1", "5-5", "5-3"], ["2-0", "5-4", "5-0", "1-1", "6-1", "3-3", "0-0"]], "rest": ["2-1", "6-4", "4-4", "4-0", "4-1", "3-2", "4-3", "6-5", "6-2", "1-0", "6-0", "6-6", "3-0", "6-3"], "lot": 1}, "next_secret": "f4b29b097e56ee89464c21860d641e9b24c21ab36fceef348efaf02d604d04ea"}');
INSERT INTO "events" VALUES(14,1,'action',1800000124.375,0,'5-5','move-71',NULL);
INSERT INTO "events" VALUES(14,2,'action',1800000125.375,1,'5-4@A','move-72',NULL);
INSERT INTO "events" VALUES(14,3,'forfeit',1800000126.875,1,NULL,NULL,'{"why": "resigned", "ratings": [[1605, 105], [1395, -105]]}');
INSERT INTO "events" VALUES(14,4,'rematch',1800000127.625,1,NULL,NULL,'{"code": "A92NHDA5"}');
INSERT INTO "events" VALUES(15,0,'open',1800000127.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "reserved": true}, "1": {"player": 2, "entropy": ""}}, "secret": "f4b29b097e56ee89464c21860d641e9b24c21ab36fceef348efaf02d604d04ea", "rematch_of": "ACZM8AY6"}');
INSERT INTO "events" VALUES(15,1,'close',1800000232.875,NULL,NULL,NULL,'{"why": "expired"}');
INSERT INTO "events" VALUES(16,0,'open',1800000128.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}, "2": {}}, "secret": "945a5c1590d24790aeec0eb1ecd74d0e5133290a6903b17c8899e1a8994a436f"}');
INSERT INTO "events" VALUES(16,1,'sit',1800000129.125,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,2,'stand',1800000129.625,1,NULL,NULL,'{"seats": {"1": {}}}');
INSERT INTO "events" VALUES(16,3,'sit',1800000130.375,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,4,'seat',1800000131.125,NULL,NULL,NULL,'{"seats": {"2": {"bot": "easy"}}, "deal": {"hands": [["2-1", "5-5", "3-1", "6-5", "4-1"], ["1-1", "6-0", "6-3", "5-2", "4-2"], ["3-3", "5-0", "3-0", "4-4", "6-4"]], "rest": ["2-2", "6-6", "6-1", "1-0", "3-2", "5-4", "5-1", "4-0", "5-3", "2-0", "4-3", "0-0", "6-2"], "lot": 2}, "next_secret": "2301946e688818747bb15d10ef41511522e308301663935ca4a2cd433db03ee9"}');
INSERT INTO "events" VALUES(16,5,'forfeit',1800000131.625,1,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(16,6,'timeout',1800000233.375,0,'5-5',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,7,'action',1800000233.875,1,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(16,8,'action',1800000234.25,2,'5-0@B',NULL,NULL);
INSERT INTO "events" VALUES(16,9,'timeout',1800000335.5,0,'2-1@A',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,10,'action',1800000335.875,1,'1-1@A',NULL,NULL);
INSERT INTO "events" VALUES(16,11,'action',1800000336.25,2,'3-0@B',NULL,NULL);
INSERT INTO "events" VALUES(16,12,'forfeit',1800000437.5,0,NULL,NULL,'{"why": "timeouts"}');
INSERT INTO "events" VALUES(17,0,'open',1800000438.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {"bot": "hard"}}, "secret": "9dc8d22788bcc52e7cb0f6989b177ed64227a9125d92d5cfc4a55d805d40ac68", "preface": {"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-6", "3-1", "1-0"], ["6-3", "5-4", "2-2"]], "rest": ["5-1", "0-0", "3-2", "6-0", "3-0", "6-4", "4-3", "4-2", "4-4", "6-5", "5-5", "2-1", "6-2", "4-0", "5-3", "1-1", "6-1", "4-1", "3-3", "2-0", "5-2", "5-0"], "lot": 0}, "actions": ["6-6", "6-3@A"]}}');
INSERT INTO "events" VALUES(17,1,'action',1800000438.875,0,'3-1@A','move-73',NULL);
INSERT INTO "events" VALUES(17,2,'action',1800000439.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(17,3,'action',1800000440.25,0,'1-0@A','move-74',NULL);
INSERT INTO "events" VALUES(18,0,'open',1800000441.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}}, "secret": "eed6572bda9b4776fcde7d912256c921cf01df4ea7945eaa5a8332543d7f806b"}');
INSERT INTO "events" VALUES(18,1,'sit',1800000442.25,1,NULL,NULL,'{"seats": {"1": {"player": 2, "entropy": ""}}, "deal": {"hands": [["5-3", "1-1", "5-5"], ["0-0", "6-6", "3-1"]], "rest": ["2-0", "3-2", "4-1", "4-0", "6-5", "4-2", "5-4", "1-0", "6-4", "2-1", "4-3", "4-4", "6-1", "6-3", "5-2", "2-2", "6-0", "5-1", "3-0", "6-2", "5-0", "3-3"], "lot": 1}, "next_secret": "4540543724e7b49a1597d8c1e20192b258c1a4c1553abe09882192020f449aaa"}');
INSERT INTO "events" VALUES(18,2,'action',1800000443.25,1,'6-6','move-75',NULL);
INSERT INTO "events" VALUES(18,3,'action',1800000444.0,0,'pass','move-76',NULL);
INSERT INTO "events" VALUES(18,4,'action',1800000445.0,1,'pass','move-77','{"deal": {"hands": [["5-0", "3-1", "4-2"], ["6-3", "6-0", "6-2"]], "rest": ["6-6", "4-1", "2-1", "4-0", "5-2", "6-5", "2-2", "5-4", "0-0", "5-1", "4-4", "2-0", "5-3", "6-1", "3-2", "1-1", "3-3", "5-5", "6-4", "4-3", "3-0", "1-0"], "lot": 1}, "next_secret": "7baa205de129e5216ed94536dbec47c4c3a0cc47ab469033cf5b7c4764ffca0c"}');
INSERT INTO "events" VALUES(19,0,'open',1800000445.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "waiting"}, "1": {}}, "secret": "912be9854423eed6ef9c9dc75f3649810366656e75848b89a5d42871b41a5505"}');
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
INSERT INTO "messages" VALUES(1,14,1,0,'¡Capicúa! ''ñ'' 🁫',NULL,1800000126.25);
INSERT INTO "messages" VALUES(2,14,2,1,NULL,'good-game',1800000126.625);
CREATE TABLE offers (
	code TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_offers PRIMARY KEY (code, player_id)
);
INSERT INTO "offers" VALUES('A92NHDA5',2,1800000128.125);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	username TEXT, 
	password_hash TEXT, 
	banned BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT uq_players_username UNIQUE (username)
);
INSERT INTO "players" VALUES(1,'Ana','ana','$argon2id$v=19$m=8,t=1,p=1$3fZ2sCeP8zY$w2d+ZQ',0,1800000000.375);
INSERT INTO "players" VALUES(2,'Beto',NULL,NULL,0,1800000000.5);
INSERT INTO "players" VALUES(3,'',NULL,NULL,0,0.0);
INSERT INTO "players" VALUES(4,'Dani','dani','$argon2id$v=19$m=8,t=1,p=1$/nlbpm51lo4$vu09Wg',1,1800000000.75);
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
INSERT INTO "reviews" VALUES('NNQ2UPNH',1,0,0,1800000446.875);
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
INSERT INTO "seats" VALUES(1,0,0,1,NULL,1800000004.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(1,1,1,NULL,'easy',1800000004.5,'win',NULL,21,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,0,1,NULL,1800000017.75,'win',NULL,51,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1,NULL,'easy',1800000017.75,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,0,1,NULL,1800000022.25,'win',NULL,5,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,1,NULL,'easy',1800000022.25,'loss',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,0,1,NULL,1800000026.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,1,NULL,'easy',1800000026.375,'win',NULL,5,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,0,1,NULL,1800000030.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,1,NULL,'easy',1800000030.5,'win',NULL,2,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,0,1,NULL,1800000059.375,'loss',NULL,3,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,1,NULL,'easy',1800000059.375,'win',NULL,5,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,0,1,NULL,1800000067.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,1,1,NULL,'easy',1800000067.625,'win',NULL,16,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,0,NULL,'easy',1800000067.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,3,1,NULL,'easy',1800000067.625,'win',NULL,16,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,0,0,1,NULL,1800000076.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,1,1,NULL,'easy',1800000076.125,'win',NULL,12,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,2,0,NULL,'easy',1800000076.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,3,1,NULL,'easy',1800000076.125,'win',NULL,12,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,0,0,1,NULL,1800000082.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,1,1,NULL,'easy',1800000082.0,'win',NULL,57,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,2,0,NULL,'easy',1800000082.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,3,1,NULL,'easy',1800000082.0,'win',NULL,57,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,0,0,1,NULL,1800000088.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,1,1,NULL,'easy',1800000088.875,'win',NULL,49,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,2,0,NULL,'easy',1800000088.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,3,1,NULL,'easy',1800000088.875,'win',NULL,49,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,0,0,1,NULL,1800000094.875,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,1,1,NULL,'easy',1800000094.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,2,0,NULL,'easy',1800000094.875,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,3,1,NULL,'easy',1800000094.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(12,0,0,1,NULL,1800000116.375,'loss',NULL,2,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(12,1,1,NULL,'easy',1800000116.375,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(13,0,0,1,NULL,1800000122.25,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(13,1,1,NULL,'easy',1800000122.25,'loss',NULL,23,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(14,0,0,1,NULL,1800000126.875,'win',NULL,0,0,0,1605,105);
INSERT INTO "seats" VALUES(14,1,1,2,NULL,1800000126.875,'loss','resigned',0,0,0,1395,-105);
INSERT INTO "seats" VALUES(15,0,0,NULL,NULL,1800000232.875,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(15,1,1,2,NULL,1800000232.875,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,0,0,1,NULL,1800000437.5,'loss','timeouts',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,1,1,3,NULL,1800000131.625,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,2,2,NULL,'easy',1800000437.5,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(17,0,0,1,NULL,1800000440.25,NULL,NULL,13,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(17,1,1,NULL,'hard',1800000440.25,NULL,NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,1,1,2,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,1,1,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('2b475e787d4801d2',1800000446.75);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('a2cbd48fe77b769a5a7f339a518d20612a5d47d0305dd9b4b1ee13b6661e1f20',1,'ccb99cd4ff331cacfaacd1af898e41c9c0270fb717f24cc859fc925ce6a63cbf',1800000000.375);
INSERT INTO "sessions" VALUES('a0f75a856899c390a1b1f5165705b2315dcb3fa8a05c491007a5d39c44c00958',2,'12d139f0ed4e968b9f2de7dab428094d365ec467300b86f53a0362c5af28c602',1800000000.5);
CREATE TABLE snapshots (
	table_id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (table_id, seq), 
	CONSTRAINT fk_snapshots_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "snapshots" VALUES(1,4,2,'{"seq": 4, "changed_at": 1800000003.875, "secret": "cea63f1b02b60c58457fbc4fb1e49b12001898b6ad3025e23f764d0015c448cb", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000003.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000006.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["2-2", "6-1", "6-4"], ["3-2", "3-3", "5-3"]], "rest": ["4-2", "6-2", "5-5", "6-6", "5-0", "6-0", "1-1", "4-0", "1-0", "6-3", "0-0", "4-4", "4-3", "4-1", "2-0", "3-1", "3-0", "2-1", "6-5", "5-2", "5-1", "5-4"], "lot": 1}, "actions": ["3-3", "pass", "5-3@A", "pass"]}], "proofs": [["3769e0b49f3b5d240b3d535fbc62c86ff8742b25056c667180997ef6bab51869", ["block", ""]]]}');
INSERT INTO "snapshots" VALUES(2,12,2,'{"seq": 12, "changed_at": 1800000010.625, "secret": "d60fee1ff8f6b8f8d7938b985d57547496b27fddd2f5975d6c11d2505774a813", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "1-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000022.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000024.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["1-1", "2-0", "6-3"], ["3-0", "4-3", "6-5"]], "rest": ["5-3", "5-2", "5-0", "4-0", "3-2", "6-6", "5-4", "2-2", "0-0", "1-0", "4-1", "5-1", "6-1", "6-2", "3-3", "4-2", "2-1", "6-4", "4-4", "6-0", "3-1", "5-5"], "lot": 1}, "actions": ["1-1", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "1-0@A"]}], "proofs": [["155b91ce6c9b590ebcff9efd5e8425eefc24c81b69a8624a7d8f23e0c480ffcc", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(2,16,2,'{"seq": 16, "changed_at": 1800000013.75, "secret": "d60fee1ff8f6b8f8d7938b985d57547496b27fddd2f5975d6c11d2505774a813", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "4-1@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000013.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000026.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["1-1", "2-0", "6-3"], ["3-0", "4-3", "6-5"]], "rest": ["5-3", "5-2", "5-0", "4-0", "3-2", "6-6", "5-4", "2-2", "0-0", "1-0", "4-1", "5-1", "6-1", "6-2", "3-3", "4-2", "2-1", "6-4", "4-4", "6-0", "3-1", "5-5"], "lot": 1}, "actions": ["1-1", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "1-0@A", "2-0@A", "5-2@A", "draw", "4-1@B"]}], "proofs": [["155b91ce6c9b590ebcff9efd5e8425eefc24c81b69a8624a7d8f23e0c480ffcc", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(2,20,2,'{"seq": 20, "changed_at": 1800000017.0, "secret": "d60fee1ff8f6b8f8d7938b985d57547496b27fddd2f5975d6c11d2505774a813", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "5-3@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000018.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000029.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["1-1", "2-0", "6-3"], ["3-0", "4-3", "6-5"]], "rest": ["5-3", "5-2", "5-0", "4-0", "3-2", "6-6", "5-4", "2-2", "0-0", "1-0", "4-1", "5-1", "6-1", "6-2", "3-3", "4-2", "2-1", "6-4", "4-4", "6-0", "3-1", "5-5"], "lot": 1}, "actions": ["1-1", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "1-0@A", "2-0@A", "5-2@A", "draw", "4-1@B", "5-4@B", "draw", "5-1@A", "5-3@B"]}], "proofs": [["155b91ce6c9b590ebcff9efd5e8425eefc24c81b69a8624a7d8f23e0c480ffcc", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(3,4,2,'{"seq": 4, "changed_at": 1800000021.375, "secret": "1233e424ba28595824bf523baa30759bd5942238d12d98c043fa6fe6409f8fe1", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "5-3@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000021.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000024.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["5-4", "2-0", "5-3"], ["3-2", "4-2", "4-4"]], "rest": ["3-1", "6-0", "2-1", "4-3", "0-0", "1-1", "6-5", "6-3", "6-2", "1-0", "2-2", "6-1", "6-6", "4-1", "5-0", "5-2", "3-3", "5-1", "5-5", "3-0", "6-4", "4-0"], "lot": 1}, "actions": ["4-4", "5-4@A", "4-2@B", "5-3@A"]}], "proofs": [["1decee5db4f945489eec3051d1355fc0bfcb406cb9576d6d8a6d7bb163c8caa9", ["muggins", ""]]]}');
INSERT INTO "snapshots" VALUES(4,4,2,'{"seq": 4, "changed_at": 1800000025.75, "secret": "48080ee518dc3fcd8972cc0b4c3e4ce43c58cf824f0c88b99a14b6b221559056", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "5-4@C", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000025.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000028.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["6-4", "5-1", "5-4"], ["2-1", "4-2", "4-4"]], "rest": ["5-0", "1-0", "6-5", "1-1", "5-2", "3-3", "2-2", "6-6", "3-0", "3-2", "5-3", "6-3", "3-1", "6-0", "6-1", "4-0", "4-1", "2-0", "0-0", "5-5", "4-3", "6-2"], "lot": 1}, "actions": ["4-4", "6-4@A", "4-2@B", "5-4@C"]}], "proofs": [["37193696b8dd4534b8f1f12e73f062408f31dcdd7b70002e071ca8be08fe00da", ["all-fives", ""]]]}');
INSERT INTO "snapshots" VALUES(5,4,2,'{"seq": 4, "changed_at": 1800000029.875, "secret": "9f018ee21b2746531a89a5d68070cb4a8de36de7d27f661e38c62b80815c08d7", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000029.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000032.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["2-2", "0-0", "4-0"], ["6-5", "5-5", "3-2"]], "rest": ["5-4", "4-2", "6-1", "5-1", "4-4", "3-3", "6-4", "4-3", "5-3", "4-1", "3-0", "1-1", "2-1", "6-0", "3-1", "5-2", "6-3", "6-6", "6-2", "1-0", "2-0", "5-0"], "lot": 1}, "actions": ["5-5", "pass", "6-5@A", "pass"]}], "proofs": [["23f3c1731f6794dbd142a585beba36cac3d12e397e9fe68c5f4f98b2674e4927", ["fives-and-threes", ""]]]}');
INSERT INTO "snapshots" VALUES(6,32,2,'{"seq": 32, "changed_at": 1800000052.625, "secret": "43f9852d265a2c277c9dadeb32a7089a814c5d2c9f9692703d137d0de992fbfe", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000052.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000056.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-0", "6-3", "2-2"], ["4-4", "0-0", "1-1"]], "rest": ["4-2", "3-2", "3-0", "6-0", "2-0", "6-2", "5-1", "1-0", "5-5", "6-6", "4-0", "6-4", "5-2", "5-3", "6-1", "3-1", "3-3", "4-3", "4-1", "5-4", "2-1", "6-5"], "lot": 0}, "actions": ["4-4", "draw", "4-2@A", "draw", "3-2@A", "6-3@A", "draw", "draw", "6-0@A", "5-0@A", "draw", "draw", "draw", "5-1@A", "draw", "1-0@A", "0-0@A", "draw", "draw", "draw", "4-0@A", "draw", "6-4@A", "6-6@A", "6-2@A", "2-2@A", "2-0@A", "draw", "draw", "draw", "draw", "draw"]}], "proofs": [["44d73a168c70ac13e1b9d428f4a4ccd38c23aaa7373188e5defb04ee9c03d04c", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(6,36,2,'{"seq": 36, "changed_at": 1800000055.75, "secret": "43f9852d265a2c277c9dadeb32a7089a814c5d2c9f9692703d137d0de992fbfe", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000055.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000058.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-0", "6-3", "2-2"], ["4-4", "0-0", "1-1"]], "rest": ["4-2", "3-2", "3-0", "6-0", "2-0", "6-2", "5-1", "1-0", "5-5", "6-6", "4-0", "6-4", "5-2", "5-3", "6-1", "3-1", "3-3", "4-3", "4-1", "5-4", "2-1", "6-5"], "lot": 0}, "actions": ["4-4", "draw", "4-2@A", "draw", "3-2@A", "6-3@A", "draw", "draw", "6-0@A", "5-0@A", "draw", "draw", "draw", "5-1@A", "draw", "1-0@A", "0-0@A", "draw", "draw", "draw", "4-0@A", "draw", "6-4@A", "6-6@A", "6-2@A", "2-2@A", "2-0@A", "draw", "draw", "draw", "draw", "draw", "draw", "4-3@B", "3-0@B", "draw"]}], "proofs": [["44d73a168c70ac13e1b9d428f4a4ccd38c23aaa7373188e5defb04ee9c03d04c", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(6,40,2,'{"seq": 40, "changed_at": 1800000058.75, "secret": "43f9852d265a2c277c9dadeb32a7089a814c5d2c9f9692703d137d0de992fbfe", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000058.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000058.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-0", "6-3", "2-2"], ["4-4", "0-0", "1-1"]], "rest": ["4-2", "3-2", "3-0", "6-0", "2-0", "6-2", "5-1", "1-0", "5-5", "6-6", "4-0", "6-4", "5-2", "5-3", "6-1", "3-1", "3-3", "4-3", "4-1", "5-4", "2-1", "6-5"], "lot": 0}, "actions": ["4-4", "draw", "4-2@A", "draw", "3-2@A", "6-3@A", "draw", "draw", "6-0@A", "5-0@A", "draw", "draw", "draw", "5-1@A", "draw", "1-0@A", "0-0@A", "draw", "draw", "draw", "4-0@A", "draw", "6-4@A", "6-6@A", "6-2@A", "2-2@A", "2-0@A", "draw", "draw", "draw", "draw", "draw", "draw", "4-3@B", "3-0@B", "draw", "draw", "draw", "draw", "pass"]}], "proofs": [["44d73a168c70ac13e1b9d428f4a4ccd38c23aaa7373188e5defb04ee9c03d04c", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(7,4,2,'{"seq": 4, "changed_at": 1800000062.25, "secret": "3514e17bc7819cec3df1fab6f4de59942748afd2b5c9f99baf81438350d69ef7", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000064.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000067.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000067.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000067.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": true, "earned": false}, "deal": {"hands": [["3-3", "6-4", "5-3"], ["2-1", "4-1", "2-0"], ["0-0", "1-0", "2-2"], ["5-5", "4-0", "3-0"]], "rest": ["3-1", "4-2", "5-2", "6-3", "6-0", "6-2", "5-4", "6-6", "1-1", "4-3", "5-0", "5-1", "6-5", "3-2", "6-1", "4-4"], "lot": 0}, "actions": ["5-5", "5-3@A", "pass", "pass"]}], "proofs": [["e2a8a364579d2a6a13870449aa93cab0d8a24e17f085ba2b738b1db1c94d3e01", ["partnership", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(7,8,2,'{"seq": 8, "changed_at": 1800000064.625, "secret": "3514e17bc7819cec3df1fab6f4de59942748afd2b5c9f99baf81438350d69ef7", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "2-2@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000067.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000071.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000071.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000071.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": true, "earned": false}, "deal": {"hands": [["3-3", "6-4", "5-3"], ["2-1", "4-1", "2-0"], ["0-0", "1-0", "2-2"], ["5-5", "4-0", "3-0"]], "rest": ["3-1", "4-2", "5-2", "6-3", "6-0", "6-2", "5-4", "6-6", "1-1", "4-3", "5-0", "5-1", "6-5", "3-2", "6-1", "4-4"], "lot": 0}, "actions": ["5-5", "5-3@A", "pass", "pass", "3-0@A", "pass", "2-0@A", "2-2@A"]}], "proofs": [["e2a8a364579d2a6a13870449aa93cab0d8a24e17f085ba2b738b1db1c94d3e01", ["partnership", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(7,12,2,'{"seq": 12, "changed_at": 1800000067.0, "secret": "3514e17bc7819cec3df1fab6f4de59942748afd2b5c9f99baf81438350d69ef7", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "1-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000069.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000076.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000076.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000076.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": true, "earned": false}, "deal": {"hands": [["3-3", "6-4", "5-3"], ["2-1", "4-1", "2-0"], ["0-0", "1-0", "2-2"], ["5-5", "4-0", "3-0"]], "rest": ["3-1", "4-2", "5-2", "6-3", "6-0", "6-2", "5-4", "6-6", "1-1", "4-3", "5-0", "5-1", "6-5", "3-2", "6-1", "4-4"], "lot": 0}, "actions": ["5-5", "5-3@A", "pass", "pass", "3-0@A", "pass", "2-0@A", "2-2@A", "pass", "pass", "2-1@A", "1-0@A"]}], "proofs": [["e2a8a364579d2a6a13870449aa93cab0d8a24e17f085ba2b738b1db1c94d3e01", ["partnership", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,4,2,'{"seq": 4, "changed_at": 1800000070.5, "secret": "588b47f1fe361d88d05b822333632d3462f3b0250bd45f132210d8319d36821d", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "6-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000070.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000075.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000075.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000075.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["6-0", "6-3", "5-0"], ["6-1", "3-0", "3-1"], ["5-2", "0-0", "5-4"], ["4-0", "4-4", "5-3"]], "rest": ["4-3", "1-0", "2-1", "2-2", "3-3", "5-5", "4-1", "6-6", "4-2", "6-4", "1-1", "6-2", "6-5", "5-1", "2-0", "3-2"], "lot": 1}, "actions": ["6-1", "pass", "pass", "6-0@A"]}], "proofs": [["c9772641006ac59a262434b8a606da3683a77002fc1c5ab83853617ba80b5962", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,8,2,'{"seq": 8, "changed_at": 1800000073.125, "secret": "588b47f1fe361d88d05b822333632d3462f3b0250bd45f132210d8319d36821d", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "6-3@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000073.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000080.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000080.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000080.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["6-0", "6-3", "5-0"], ["6-1", "3-0", "3-1"], ["5-2", "0-0", "5-4"], ["4-0", "4-4", "5-3"]], "rest": ["4-3", "1-0", "2-1", "2-2", "3-3", "5-5", "4-1", "6-6", "4-2", "6-4", "1-1", "6-2", "6-5", "5-1", "2-0", "3-2"], "lot": 1}, "actions": ["6-1", "pass", "pass", "6-0@A", "3-1@B", "0-0@A", "4-0@A", "6-3@B"]}], "proofs": [["c9772641006ac59a262434b8a606da3683a77002fc1c5ab83853617ba80b5962", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,12,2,'{"seq": 12, "changed_at": 1800000075.5, "secret": "588b47f1fe361d88d05b822333632d3462f3b0250bd45f132210d8319d36821d", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000075.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["6-0", "6-3", "5-0"], ["6-1", "3-0", "3-1"], ["5-2", "0-0", "5-4"], ["4-0", "4-4", "5-3"]], "rest": ["4-3", "1-0", "2-1", "2-2", "3-3", "5-5", "4-1", "6-6", "4-2", "6-4", "1-1", "6-2", "6-5", "5-1", "2-0", "3-2"], "lot": 1}, "actions": ["6-1", "pass", "pass", "6-0@A", "3-1@B", "0-0@A", "4-0@A", "6-3@B", "pass", "5-4@A", "5-3@A", "pass"]}], "proofs": [["c9772641006ac59a262434b8a606da3683a77002fc1c5ab83853617ba80b5962", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,4,2,'{"seq": 4, "changed_at": 1800000079.25, "secret": "74e800d5e1b25ec87cdf5b2dcf8d785f715dad8e178774eb1291c983bc32044d", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "5-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000080.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": true, "earned": false}, "deal": {"hands": [["2-2", "6-2", "6-4"], ["5-1", "3-1", "4-4"], ["1-0", "4-3", "5-5"], ["2-1", "3-3", "6-1"]], "rest": ["6-5", "1-1", "4-2", "3-2", "3-0", "0-0", "4-0", "6-0", "6-6", "5-2", "5-0", "5-3", "4-1", "5-4", "6-3", "2-0"], "lot": 1}, "actions": ["5-5", "pass", "pass", "5-1@A"]}], "proofs": [["fedf694203e5d4399f3502395340817e0ca3b0deca9aa557fa78626665f41bd7", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,8,2,'{"seq": 8, "changed_at": 1800000081.625, "secret": "74e800d5e1b25ec87cdf5b2dcf8d785f715dad8e178774eb1291c983bc32044d", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000083.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000088.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000088.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000088.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": true, "earned": false}, "deal": {"hands": [["2-2", "6-2", "6-4"], ["5-1", "3-1", "4-4"], ["1-0", "4-3", "5-5"], ["2-1", "3-3", "6-1"]], "rest": ["6-5", "1-1", "4-2", "3-2", "3-0", "0-0", "4-0", "6-0", "6-6", "5-2", "5-0", "5-3", "4-1", "5-4", "6-3", "2-0"], "lot": 1}, "actions": ["5-5", "pass", "pass", "5-1@A", "1-0@A", "pass", "pass", "pass"]}], "proofs": [["fedf694203e5d4399f3502395340817e0ca3b0deca9aa557fa78626665f41bd7", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,4,2,'{"seq": 4, "changed_at": 1800000085.125, "secret": "7bf17ccd665e930c5ff93142f97eb15e8e8d9ea298f48188d5e5d8b6b5b3e955", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 3, "4-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000088.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000090.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000090.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000090.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-2", "1-1", "6-6"], ["5-3", "2-0", "6-4"], ["5-0", "3-2", "6-3"], ["4-0", "3-1", "4-1"]], "rest": ["5-2", "3-3", "2-2", "6-5", "1-0", "6-1", "0-0", "5-5", "4-4", "4-3", "4-2", "3-0", "5-4", "6-0", "5-1", "2-1"], "lot": 0}, "actions": ["6-6", "6-4@A", "6-3@B", "4-0@A"]}], "proofs": [["97dcff5195db273703a2a034c4709f3c9215ac3bbfd8486dbd73614da0bdbdfe", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,8,2,'{"seq": 8, "changed_at": 1800000087.5, "secret": "7bf17ccd665e930c5ff93142f97eb15e8e8d9ea298f48188d5e5d8b6b5b3e955", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 3, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000091.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000094.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000094.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000094.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-2", "1-1", "6-6"], ["5-3", "2-0", "6-4"], ["5-0", "3-2", "6-3"], ["4-0", "3-1", "4-1"]], "rest": ["5-2", "3-3", "2-2", "6-5", "1-0", "6-1", "0-0", "5-5", "4-4", "4-3", "4-2", "3-0", "5-4", "6-0", "5-1", "2-1"], "lot": 0}, "actions": ["6-6", "6-4@A", "6-3@B", "4-0@A", "pass", "5-3@B", "5-0@B", "pass"]}], "proofs": [["97dcff5195db273703a2a034c4709f3c9215ac3bbfd8486dbd73614da0bdbdfe", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(11,4,2,'{"seq": 4, "changed_at": 1800000091.75, "secret": "289b914669494459bd979b84aea353a98275e1cab3578abc53cc70015c06f0c0", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 3, "5-3@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000095.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000096.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000096.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000096.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["3-1", "6-5", "5-5"], ["1-1", "4-3", "3-0"], ["5-1", "2-1", "5-0"], ["6-0", "0-0", "5-3"]], "rest": ["4-1", "5-4", "4-0", "4-4", "2-2", "6-4", "6-3", "6-1", "4-2", "2-0", "6-6", "3-2", "5-2", "6-2", "1-0", "3-3"], "lot": 0}, "actions": ["5-5", "pass", "5-0@A", "5-3@B"]}], "proofs": [["0ef4aac0b617bec3433f009edb21c3eb6d3e75002f975e3fd8fa5c337a209e42", ["jamaican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(11,8,2,'{"seq": 8, "changed_at": 1800000094.125, "secret": "289b914669494459bd979b84aea353a98275e1cab3578abc53cc70015c06f0c0", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 3, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000097.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000101.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000101.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000101.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["3-1", "6-5", "5-5"], ["1-1", "4-3", "3-0"], ["5-1", "2-1", "5-0"], ["6-0", "0-0", "5-3"]], "rest": ["4-1", "5-4", "4-0", "4-4", "2-2", "6-4", "6-3", "6-1", "4-2", "2-0", "6-6", "3-2", "5-2", "6-2", "1-0", "3-3"], "lot": 0}, "actions": ["5-5", "pass", "5-0@A", "5-3@B", "3-1@B", "3-0@A", "5-1@B", "pass"]}], "proofs": [["0ef4aac0b617bec3433f009edb21c3eb6d3e75002f975e3fd8fa5c337a209e42", ["jamaican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(12,20,2,'{"seq": 20, "changed_at": 1800000109.5, "secret": "924495bea05a4bc71ba4155d01007becce199029a770c4cac0f6dfbaee55cdc0", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "2-0@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000113.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000113.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-1", "4-4", "6-5"], ["6-0", "5-3", "4-3"]], "rest": ["2-2", "5-4", "4-2", "3-0", "4-0", "2-1", "2-0", "1-1", "5-2", "5-0", "0-0", "4-1", "6-1", "6-2", "6-4", "3-2", "5-5", "3-1", "3-3", "6-3", "1-0"], "lot": 0}, "actions": ["6-5@A", "6-0@B", "5-1@A", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "3-0@B", "4-3@B", "draw", "pass", "4-2@B", "draw", "2-1@A", "2-2@B", "draw", "2-0@B"]}], "proofs": [["5f2e9ded3410cd098f1e9b1148379e5c92437d9a3628116cd16c919b84a263a5", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(12,24,2,'{"seq": 24, "changed_at": 1800000112.0, "secret": "924495bea05a4bc71ba4155d01007becce199029a770c4cac0f6dfbaee55cdc0", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "5-2@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000114.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000116.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-1", "4-4", "6-5"], ["6-0", "5-3", "4-3"]], "rest": ["2-2", "5-4", "4-2", "3-0", "4-0", "2-1", "2-0", "1-1", "5-2", "5-0", "0-0", "4-1", "6-1", "6-2", "6-4", "3-2", "5-5", "3-1", "3-3", "6-3", "1-0"], "lot": 0}, "actions": ["6-5@A", "6-0@B", "5-1@A", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "3-0@B", "4-3@B", "draw", "pass", "4-2@B", "draw", "2-1@A", "2-2@B", "draw", "2-0@B", "draw", "pass", "draw", "5-2@A"]}], "proofs": [["5f2e9ded3410cd098f1e9b1148379e5c92437d9a3628116cd16c919b84a263a5", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(12,28,2,'{"seq": 28, "changed_at": 1800000115.0, "secret": "924495bea05a4bc71ba4155d01007becce199029a770c4cac0f6dfbaee55cdc0", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "4-4@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000115.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000119.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-1", "4-4", "6-5"], ["6-0", "5-3", "4-3"]], "rest": ["2-2", "5-4", "4-2", "3-0", "4-0", "2-1", "2-0", "1-1", "5-2", "5-0", "0-0", "4-1", "6-1", "6-2", "6-4", "3-2", "5-5", "3-1", "3-3", "6-3", "1-0"], "lot": 0}, "actions": ["6-5@A", "6-0@B", "5-1@A", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "3-0@B", "4-3@B", "draw", "pass", "4-2@B", "draw", "2-1@A", "2-2@B", "draw", "2-0@B", "draw", "pass", "draw", "5-2@A", "5-4@A", "draw", "5-0@B", "4-4@A"]}], "proofs": [["5f2e9ded3410cd098f1e9b1148379e5c92437d9a3628116cd16c919b84a263a5", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(13,4,2,'{"seq": 4, "changed_at": 1800000119.25, "secret": "b91e7bf0546a38ce16cfd0d65c9dd856f478c907ed171b958fd70b0ce74804ab", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000121.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000124.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["6-3", "6-0", "4-2"], ["4-1", "4-4", "6-4"]], "rest": ["5-5", "6-1", "1-1", "4-3", "5-0", "3-3", "5-3", "6-2", "2-1", "5-2", "6-5", "2-0", "3-0", "3-2", "5-4", "5-1", "4-0", "3-1", "0-0", "1-0", "2-2"], "lot": 1}, "actions": ["6-4@A", "6-3@B", "draw", "pass"]}], "proofs": [["3643b5aec8f5cd2850104352bd7ef278c4aa17c6fa70b62afcbfd5b544a811d6", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(16,4,2,'{"seq": 4, "changed_at": 1800000131.125, "secret": "2301946e688818747bb15d10ef41511522e308301663935ca4a2cd433db03ee9", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["seat", null, null, false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000134.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 3, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000134.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000134.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["2-1", "5-5", "3-1", "6-5", "4-1"], ["1-1", "6-0", "6-3", "5-2", "4-2"], ["3-3", "5-0", "3-0", "4-4", "6-4"]], "rest": ["2-2", "6-6", "6-1", "1-0", "3-2", "5-4", "5-1", "4-0", "5-3", "2-0", "4-3", "0-0", "6-2"], "lot": 2}, "actions": []}], "proofs": [["945a5c1590d24790aeec0eb1ecd74d0e5133290a6903b17c8899e1a8994a436f", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(16,8,2,'{"seq": 8, "changed_at": 1800000234.25, "secret": "2301946e688818747bb15d10ef41511522e308301663935ca4a2cd433db03ee9", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "5-0@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000237.875, "timeouts": 1, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 3, "bot": "medium", "reserved": false, "moved": false, "shown_at": 1800000237.875, "timeouts": 0, "forfeited": "resigned", "forfeited_at": 1800000131.625, "bot_from": [1, 0], "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000237.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["2-1", "5-5", "3-1", "6-5", "4-1"], ["1-1", "6-0", "6-3", "5-2", "4-2"], ["3-3", "5-0", "3-0", "4-4", "6-4"]], "rest": ["2-2", "6-6", "6-1", "1-0", "3-2", "5-4", "5-1", "4-0", "5-3", "2-0", "4-3", "0-0", "6-2"], "lot": 2}, "actions": ["5-5", "5-2@A", "5-0@B"]}], "proofs": [["945a5c1590d24790aeec0eb1ecd74d0e5133290a6903b17c8899e1a8994a436f", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(18,4,2,'{"seq": 4, "changed_at": 1800000445.0, "secret": "7baa205de129e5216ed94536dbec47c4c3a0cc47ab469033cf5b7c4764ffca0c", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "pass", true], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000457.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 2, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000457.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [[1, 1, "blocked", [0, 20], [0, 20]]], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-3", "1-1", "5-5"], ["0-0", "6-6", "3-1"]], "rest": ["2-0", "3-2", "4-1", "4-0", "6-5", "4-2", "5-4", "1-0", "6-4", "2-1", "4-3", "4-4", "6-1", "6-3", "5-2", "2-2", "6-0", "5-1", "3-0", "6-2", "5-0", "3-3"], "lot": 1}, "actions": ["6-6", "pass", "pass"]}, {"round": 2, "scores": [0, 20], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-0", "3-1", "4-2"], ["6-3", "6-0", "6-2"]], "rest": ["6-6", "4-1", "2-1", "4-0", "5-2", "6-5", "2-2", "5-4", "0-0", "5-1", "4-4", "2-0", "5-3", "6-1", "3-2", "1-1", "3-3", "5-5", "6-4", "4-3", "3-0", "1-0"], "lot": 1}, "actions": []}], "proofs": [["eed6572bda9b4776fcde7d912256c921cf01df4ea7945eaa5a8332543d7f806b", ["", ""]], ["4540543724e7b49a1597d8c1e20192b258c1a4c1553abe09882192020f449aaa", ["", ""]]]}');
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
INSERT INTO "tables" VALUES(1,'TZYEPRN7',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',5,1800000004.5,NULL);
INSERT INTO "tables" VALUES(2,'GGMVW5UX',1,'draw','{"variant": "draw", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',21,1800000017.75,NULL);
INSERT INTO "tables" VALUES(3,'2STYB8N7',1,'muggins','{"variant": "muggins", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',5,1800000022.25,NULL);
INSERT INTO "tables" VALUES(4,'VX9WS55Z',1,'all-fives','{"variant": "all-fives", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "spinner", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',5,1800000026.375,NULL);
INSERT INTO "tables" VALUES(5,'YDS6ZDTJ',1,'fives-and-threes','{"variant": "fives-and-threes", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives-and-threes", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "nobody", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "exact", "resets": false}',NULL,0,'finished',5,1800000030.5,NULL);
INSERT INTO "tables" VALUES(6,'YNFRJ4BD',1,'bergen','{"variant": "bergen", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "no-double", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "headers", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',41,1800000059.375,NULL);
INSERT INTO "tables" VALUES(7,'YXH2YTVG',1,'partnership','{"variant": "partnership", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',13,1800000067.625,NULL);
INSERT INTO "tables" VALUES(8,'VUPR5C57',1,'cuban','{"variant": "cuban", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "five-doubles", "lead": "lot", "later_leads": "winner", "lead_after_tie": "other-side", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',13,1800000076.125,NULL);
INSERT INTO "tables" VALUES(9,'T8TAF3H8',1,'puerto-rican','{"variant": "puerto-rican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 100, "chuchazo": 100, "prizes": [100, 75, 50, 25], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',9,1800000082.0,NULL);
INSERT INTO "tables" VALUES(10,'WS5SFDM3',1,'dominican','{"variant": "dominican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 25, "both_out": false, "block_winner": "player", "tied_block": "leader", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 25, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',10,1800000088.875,NULL);
INSERT INTO "tables" VALUES(11,'6NVNSRUE',1,'jamaican','{"variant": "jamaican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": true, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": true}',NULL,0,'finished',9,1800000094.875,NULL);
INSERT INTO "tables" VALUES(12,'3PBQDNF7',1,'mexican-train','{"variant": "mexican-train", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "trains", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',30,1800000116.375,NULL);
INSERT INTO "tables" VALUES(13,'TMHXK794',1,'chicken-foot','{"variant": "chicken-foot", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "feet", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 50, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',8,1800000122.25,NULL);
INSERT INTO "tables" VALUES(14,'ACZM8AY6',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',4,1800000127.625,NULL);
INSERT INTO "tables" VALUES(15,'A92NHDA5',2,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',1,1800000232.875,NULL);
INSERT INTO "tables" VALUES(16,'9PT4K46E',1,'draw','{"variant": "draw", "players": 3, "teams": false, "max_pip": 6, "hand_size": 5, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": null, "finish": "round", "resets": false}',10,0,'finished',12,1800000437.5,NULL);
INSERT INTO "tables" VALUES(17,'NSSZTF93',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 10, "rounds": null, "finish": "round", "resets": false}',NULL,0,'finished',3,1800000440.25,NULL);
INSERT INTO "tables" VALUES(18,'NNQ2UPNH',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 2, "finish": "round", "resets": false}',NULL,0,'playing',4,1800000445.0,1802592445.0);
INSERT INTO "tables" VALUES(19,'DTKQKH8K',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',NULL,0,'waiting',0,1800000445.875,1800086845.875);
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
INSERT INTO "tickets" VALUES(1,'block',0,NULL,1500,'fa035222e7c4cf8883c37d047660bb63ae770e4989c0388196bb37fb303f26d4','quick',1800000122.875,1800000122.875,'ACZM8AY6',0);
INSERT INTO "tickets" VALUES(2,'partnership',1,'6ZKS5AU2',1500,'4daa5f3ea97496d7386a6b0ce0a19a75c622c874e3305b0d11583d2b23e47aa5','',1800000446.375,1800000446.375,NULL,0);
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
',1800000438.0);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('messages',2);
COMMIT;
