BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "events" VALUES(1,0,'open',1800000000.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "block"}, "1": {"bot": "easy"}}, "secret": "e9bfb779ff0eb9d24def8a8cab24c17dc92707231ca4b92d88da1de29db18d09", "deal": {"hands": [["2-1", "5-3", "1-0"], ["4-4", "2-2", "6-3"]], "rest": ["4-2", "4-1", "3-0", "3-3", "3-1", "5-4", "6-1", "6-5", "1-1", "5-5", "6-4", "5-0", "5-1", "6-6", "3-2", "2-0", "4-0", "4-3", "6-0", "6-2", "5-2", "0-0"], "lot": 1}, "next_secret": "ebb0e2ea65cb2de1a1e6c12e27b7482866e76f0bf7bfc911a454c520055cc319"}');
INSERT INTO "events" VALUES(1,1,'action',1800000001.5,1,'4-4',NULL,NULL);
INSERT INTO "events" VALUES(1,2,'action',1800000002.25,0,'pass','move-0',NULL);
INSERT INTO "events" VALUES(1,3,'action',1800000002.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(2,0,'open',1800000003.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "draw"}, "1": {"bot": "easy"}}, "secret": "882e448e86b5bf243cfd2ccd8d89d9f6ca5c740e7b20d7de7d6926da39b0574a", "deal": {"hands": [["2-0", "4-3", "4-0"], ["3-1", "6-5", "6-6"]], "rest": ["5-3", "6-2", "6-0", "5-2", "5-4", "4-1", "6-4", "3-3", "5-5", "2-2", "6-1", "5-0", "5-1", "1-1", "2-1", "6-3", "0-0", "1-0", "4-2", "3-2", "4-4", "3-0"], "lot": 0}, "next_secret": "c783bc85f978b1c6383b03439f55e427dd97868455ef62347726a00816756fdf"}');
INSERT INTO "events" VALUES(2,1,'action',1800000004.0,1,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(2,2,'action',1800000004.75,0,'draw','move-1',NULL);
INSERT INTO "events" VALUES(2,3,'action',1800000005.5,0,'draw','move-2',NULL);
INSERT INTO "events" VALUES(2,4,'action',1800000006.25,0,'6-2@A','move-3',NULL);
INSERT INTO "events" VALUES(2,5,'action',1800000006.875,1,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(2,6,'action',1800000007.625,0,'2-0@A','move-4',NULL);
INSERT INTO "events" VALUES(2,7,'action',1800000008.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,8,'action',1800000008.625,1,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(2,9,'action',1800000009.625,0,'5-3@B','move-5',NULL);
INSERT INTO "events" VALUES(2,10,'action',1800000010.25,1,'3-1@B',NULL,NULL);
INSERT INTO "events" VALUES(3,0,'open',1800000010.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "muggins"}, "1": {"bot": "easy"}}, "secret": "cf267d57205c84a138a6378342720590e2bbe79dd9668468097d7d0a61aba0e8", "deal": {"hands": [["5-5", "6-0", "6-6"], ["2-0", "5-3", "2-1"]], "rest": ["6-1", "3-2", "2-2", "5-4", "4-3", "1-0", "4-4", "3-3", "4-1", "3-1", "6-2", "4-0", "1-1", "4-2", "6-4", "5-2", "0-0", "6-5", "3-0", "5-1", "5-0", "6-3"], "lot": 0}, "next_secret": "5f26d731f8d6ecc1ddd63c9343760aad86dea87ece63eae61ec7ec6a98ebfae6"}');
INSERT INTO "events" VALUES(3,1,'action',1800000011.5,0,'5-5','move-6',NULL);
INSERT INTO "events" VALUES(3,2,'action',1800000012.125,1,'5-3@A',NULL,NULL);
INSERT INTO "events" VALUES(3,3,'action',1800000012.875,0,'draw','move-7',NULL);
INSERT INTO "events" VALUES(3,4,'action',1800000013.625,0,'draw','move-8',NULL);
INSERT INTO "events" VALUES(3,5,'action',1800000014.375,0,'3-2@A','move-9',NULL);
INSERT INTO "events" VALUES(3,6,'action',1800000015.0,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(3,7,'action',1800000015.75,0,'6-0@A','move-10',NULL);
INSERT INTO "events" VALUES(3,8,'action',1800000016.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,9,'action',1800000016.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,10,'action',1800000017.375,1,'5-4@B',NULL,NULL);
INSERT INTO "events" VALUES(3,11,'action',1800000018.125,0,'6-6@A','move-11',NULL);
INSERT INTO "events" VALUES(3,12,'action',1800000018.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,13,'action',1800000019.125,1,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(3,14,'action',1800000020.125,0,'6-1@A','move-12',NULL);
INSERT INTO "events" VALUES(4,0,'open',1800000020.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "all-fives"}, "1": {"bot": "easy"}}, "secret": "bcf8526a0ccb768769d9a3ce92a225f17466f46b212095376ab9166d31f71699", "deal": {"hands": [["5-3", "5-4", "2-1"], ["3-1", "6-0", "3-2"]], "rest": ["4-3", "0-0", "5-0", "3-3", "1-1", "6-1", "1-0", "4-1", "6-5", "5-1", "4-0", "4-2", "2-2", "6-6", "5-2", "6-2", "5-5", "6-3", "4-4", "2-0", "3-0", "6-4"], "lot": 1}, "next_secret": "99ea55fa9f52f99025f584f4dce666fef7c4f27e1c37daeee624551300168894"}');
INSERT INTO "events" VALUES(4,1,'action',1800000021.375,1,'3-2',NULL,NULL);
INSERT INTO "events" VALUES(4,2,'action',1800000022.125,0,'5-3@A','move-13',NULL);
INSERT INTO "events" VALUES(4,3,'action',1800000022.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,4,'action',1800000023.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,5,'action',1800000023.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,6,'action',1800000024.125,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(4,7,'action',1800000025.125,0,'2-1@B','move-14',NULL);
INSERT INTO "events" VALUES(4,8,'action',1800000025.75,1,'3-1@B',NULL,NULL);
INSERT INTO "events" VALUES(4,9,'action',1800000026.5,0,'draw','move-15',NULL);
INSERT INTO "events" VALUES(4,10,'action',1800000027.25,0,'3-3@B','move-16',NULL);
INSERT INTO "events" VALUES(4,11,'action',1800000028.125,1,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(4,12,'action',1800000028.875,0,'5-4@B','move-17',NULL);
INSERT INTO "events" VALUES(5,0,'open',1800000029.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "fives-and-threes"}, "1": {"bot": "easy"}}, "secret": "b0cafa4acd78627f7ddf9a945ccb13326cb76af9461051250def4e622a5aad09", "deal": {"hands": [["1-1", "4-0", "0-0"], ["2-2", "1-0", "3-0"]], "rest": ["4-3", "4-4", "2-0", "5-3", "4-2", "2-1", "6-0", "6-3", "3-1", "6-4", "3-2", "6-6", "5-1", "5-0", "4-1", "6-2", "5-4", "3-3", "5-5", "6-1", "6-5", "5-2"], "lot": 1}, "next_secret": "a61d6408c9a304098d593bee9f20dc6ef692fdd2aab45d77768b4d7cc889bf90"}');
INSERT INTO "events" VALUES(5,1,'action',1800000030.375,1,'3-0',NULL,NULL);
INSERT INTO "events" VALUES(5,2,'action',1800000031.125,0,'4-0@B','move-18',NULL);
INSERT INTO "events" VALUES(5,3,'action',1800000031.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(5,4,'action',1800000032.5,0,'pass','move-19',NULL);
INSERT INTO "events" VALUES(6,0,'open',1800000033.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "bergen"}, "1": {"bot": "easy"}}, "secret": "d44954469c6fcc512f47ac485860096c24658543b4c07740d842cb58d48d0c25", "deal": {"hands": [["4-3", "1-1", "2-2"], ["6-2", "6-3", "6-4"]], "rest": ["5-2", "2-1", "4-2", "6-1", "4-0", "6-6", "5-5", "5-4", "5-0", "4-4", "4-1", "5-1", "2-0", "6-5", "6-0", "3-0", "3-3", "3-2", "5-3", "0-0", "1-0", "3-1"], "lot": 1}, "next_secret": "c802590f656fff75a39d3f6fa4d0beff54d576791750ff67df91f476c7f6dbcb"}');
INSERT INTO "events" VALUES(6,1,'action',1800000033.875,0,'2-2','move-20',NULL);
INSERT INTO "events" VALUES(6,2,'action',1800000034.5,1,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(6,3,'action',1800000035.25,0,'draw','move-21',NULL);
INSERT INTO "events" VALUES(6,4,'action',1800000036.0,0,'5-2@B','move-22',NULL);
INSERT INTO "events" VALUES(6,5,'action',1800000036.875,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(6,6,'action',1800000037.625,0,'4-3@A','move-23',NULL);
INSERT INTO "events" VALUES(6,7,'action',1800000038.25,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(7,0,'open',1800000038.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "partnership"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "1ecee532d21b7d29336b29d0af6b30e654010bfdbed7c85f8f71bf801679071a", "deal": {"hands": [["6-0", "5-2", "5-4"], ["6-5", "1-1", "3-0"], ["1-0", "6-2", "5-3"], ["4-3", "0-0", "5-5"]], "rest": ["2-2", "3-1", "3-2", "4-4", "5-0", "4-0", "6-4", "4-2", "6-1", "2-0", "6-6", "5-1", "2-1", "4-1", "6-3", "3-3"], "lot": 0}, "next_secret": "dcd09193fc00b4ae4b8f7493ffcc85b31060d3307341a7bc939348290044fc3c"}');
INSERT INTO "events" VALUES(7,1,'action',1800000039.375,3,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(7,2,'action',1800000040.125,0,'5-2@A','move-24',NULL);
INSERT INTO "events" VALUES(7,3,'action',1800000040.75,1,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(7,4,'action',1800000041.375,2,'6-2@B',NULL,NULL);
INSERT INTO "events" VALUES(7,5,'action',1800000041.75,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,6,'action',1800000042.5,0,'pass','move-25',NULL);
INSERT INTO "events" VALUES(7,7,'action',1800000043.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,8,'action',1800000043.5,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,0,'open',1800000044.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "cuban"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "9876f5dae2b389cc2d8a5d72f6a940eecc02363e88f1b2abedf1e127a2ca30ae", "deal": {"hands": [["3-2", "4-1", "2-0"], ["4-3", "6-6", "5-3"], ["5-5", "6-0", "2-2"], ["5-2", "4-0", "3-1"]], "rest": ["1-0", "6-1", "5-1", "6-3", "3-3", "1-1", "5-0", "6-5", "4-4", "0-0", "6-2", "3-0", "2-1", "5-4", "6-4", "4-2"], "lot": 1}, "next_secret": "04cc7e83413d7e4a0ecb5770ec3672c1998ad03de65346b8d40dfb5e30efdc88"}');
INSERT INTO "events" VALUES(8,1,'action',1800000045.125,1,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(8,2,'action',1800000045.5,2,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,3,'action',1800000045.875,3,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,4,'action',1800000046.625,0,'4-1@A','move-26',NULL);
INSERT INTO "events" VALUES(8,5,'action',1800000047.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,6,'action',1800000047.625,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,7,'action',1800000048.25,3,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(8,8,'action',1800000049.0,0,'3-2@A','move-27',NULL);
INSERT INTO "events" VALUES(8,9,'action',1800000049.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,10,'action',1800000050.0,2,'2-2@A',NULL,NULL);
INSERT INTO "events" VALUES(8,11,'action',1800000050.625,3,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(9,0,'open',1800000051.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "puerto-rican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "410e13a423c442a6fccca036676deb6915663d5b8ca2ac0ded4d9ce3de59065d", "deal": {"hands": [["5-4", "6-1", "1-0"], ["4-4", "3-3", "3-0"], ["4-0", "6-4", "6-0"], ["4-3", "5-3", "2-0"]], "rest": ["5-5", "5-0", "6-5", "1-1", "3-1", "0-0", "4-2", "5-1", "5-2", "2-2", "3-2", "6-2", "4-1", "6-6", "6-3", "2-1"], "lot": 2}, "next_secret": "8e09d5f9b9258988d3ae570b7c47b53310aba7a30c84a09b76f236c7b2a00895"}');
INSERT INTO "events" VALUES(9,1,'action',1800000051.75,1,'4-4',NULL,NULL);
INSERT INTO "events" VALUES(9,2,'action',1800000052.375,2,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(9,3,'action',1800000052.75,3,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(9,4,'action',1800000053.5,0,'5-4@B','move-28',NULL);
INSERT INTO "events" VALUES(9,5,'action',1800000054.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,6,'action',1800000054.5,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,7,'action',1800000055.125,3,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(9,8,'action',1800000055.875,0,'pass','move-29',NULL);
INSERT INTO "events" VALUES(9,9,'action',1800000056.75,1,'3-3@B',NULL,NULL);
INSERT INTO "events" VALUES(9,10,'action',1800000057.125,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,11,'action',1800000057.5,3,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(10,0,'open',1800000058.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "dominican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "13e50043710859f48368dde904793f431b8a395243b8920bcbb8bc56bf0cf83d", "deal": {"hands": [["2-0", "6-1", "4-2"], ["1-1", "4-3", "0-0"], ["3-2", "5-0", "3-1"], ["5-1", "6-4", "4-4"]], "rest": ["1-0", "6-5", "2-2", "6-3", "6-2", "2-1", "4-1", "4-0", "6-0", "5-3", "5-5", "3-3", "5-2", "3-0", "6-6", "5-4"], "lot": 0}, "next_secret": "ab72216851a140f4bc3b7fee096b27941b8b5ebc1e7b79271adcbb34798a043f"}');
INSERT INTO "events" VALUES(10,1,'action',1800000058.875,3,'4-4',NULL,NULL);
INSERT INTO "events" VALUES(10,2,'action',1800000059.625,0,'4-2@A','move-30',NULL);
INSERT INTO "events" VALUES(10,3,'action',1800000060.25,1,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(10,4,'action',1800000060.875,2,'3-2@B',NULL,NULL);
INSERT INTO "events" VALUES(10,5,'action',1800000061.25,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,6,'action',1800000062.0,0,'2-0@A','move-31',NULL);
INSERT INTO "events" VALUES(10,7,'action',1800000062.625,1,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,8,'action',1800000063.0,2,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,9,'action',1800000063.625,3,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(10,10,'action',1800000064.375,0,'6-1@A','move-32',NULL);
INSERT INTO "events" VALUES(11,0,'open',1800000065.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "jamaican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "0fbf5eb58b71340c47ab734cab294f3ac58764f081ba7f319b4a4ab2c2c9c329", "deal": {"hands": [["0-0", "3-3", "6-5"], ["4-1", "6-3", "5-3"], ["3-1", "5-4", "2-1"], ["4-4", "4-3", "2-2"]], "rest": ["5-5", "5-1", "6-4", "4-0", "3-2", "5-2", "1-0", "6-1", "3-0", "4-2", "2-0", "5-0", "6-0", "6-2", "6-6", "1-1"], "lot": 3}, "next_secret": "c0697e017d71d10199c15298f0c268116b6cfbb9650826ab4e048e2fb1370cf5"}');
INSERT INTO "events" VALUES(11,1,'action',1800000065.625,3,'4-4',NULL,NULL);
INSERT INTO "events" VALUES(11,2,'action',1800000066.375,0,'pass','move-33',NULL);
INSERT INTO "events" VALUES(11,3,'action',1800000067.0,1,'4-1@A',NULL,NULL);
INSERT INTO "events" VALUES(11,4,'action',1800000067.625,2,'5-4@B',NULL,NULL);
INSERT INTO "events" VALUES(11,5,'action',1800000068.0,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,6,'action',1800000068.75,0,'6-5@B','move-34',NULL);
INSERT INTO "events" VALUES(11,7,'action',1800000069.375,1,'6-3@B',NULL,NULL);
INSERT INTO "events" VALUES(11,8,'action',1800000070.0,2,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(11,9,'action',1800000070.375,3,'4-3@A',NULL,NULL);
INSERT INTO "events" VALUES(11,10,'action',1800000071.125,0,'3-3@B','move-35',NULL);
INSERT INTO "events" VALUES(11,11,'action',1800000071.75,1,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(12,0,'open',1800000072.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "mexican-train"}, "1": {"bot": "easy"}}, "secret": "6d86843150425e2160d30e2c1679c9e90d5ffbccb9f092f144ffa1efc013871a", "deal": {"hands": [["4-2", "5-5", "2-0"], ["6-0", "3-2", "3-3"]], "rest": ["5-1", "5-3", "1-0", "2-1", "1-1", "6-3", "0-0", "4-3", "3-1", "4-0", "4-1", "3-0", "5-2", "6-4", "6-5", "5-0", "4-4", "2-2", "6-2", "6-1", "5-4"], "lot": 0}, "next_secret": "7e66a2e84987bd987fd9a4af417961ac4dc0207b2e2f2c7ae186608e8316d301"}');
INSERT INTO "events" VALUES(12,1,'action',1800000073.0,0,'draw','move-36',NULL);
INSERT INTO "events" VALUES(12,2,'action',1800000073.75,0,'pass','move-37',NULL);
INSERT INTO "events" VALUES(12,3,'action',1800000074.625,1,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(12,4,'action',1800000075.375,0,'2-0@A','move-38',NULL);
INSERT INTO "events" VALUES(12,5,'action',1800000076.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,6,'action',1800000076.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,7,'action',1800000077.375,0,'4-2@A','move-39',NULL);
INSERT INTO "events" VALUES(12,8,'action',1800000078.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,9,'action',1800000078.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,10,'action',1800000079.375,0,'draw','move-40',NULL);
INSERT INTO "events" VALUES(12,11,'action',1800000080.125,0,'pass','move-41',NULL);
INSERT INTO "events" VALUES(12,12,'action',1800000080.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,13,'action',1800000081.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,14,'action',1800000082.125,0,'draw','move-42',NULL);
INSERT INTO "events" VALUES(12,15,'action',1800000082.875,0,'6-3@B','move-43',NULL);
INSERT INTO "events" VALUES(12,16,'action',1800000083.75,1,'3-3@B',NULL,NULL);
INSERT INTO "events" VALUES(12,17,'action',1800000084.125,1,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(12,18,'action',1800000084.875,0,'draw','move-44',NULL);
INSERT INTO "events" VALUES(12,19,'action',1800000085.625,0,'pass','move-45',NULL);
INSERT INTO "events" VALUES(12,20,'action',1800000086.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,21,'action',1800000086.625,1,'4-3@A',NULL,NULL);
INSERT INTO "events" VALUES(12,22,'action',1800000087.625,0,'draw','move-46',NULL);
INSERT INTO "events" VALUES(12,23,'action',1800000088.375,0,'3-1@A','move-47',NULL);
INSERT INTO "events" VALUES(12,24,'action',1800000089.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,25,'action',1800000089.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,26,'action',1800000090.375,0,'5-1@A','move-48',NULL);
INSERT INTO "events" VALUES(12,27,'action',1800000091.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,28,'action',1800000091.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,29,'action',1800000092.375,0,'5-5@A','move-49',NULL);
INSERT INTO "events" VALUES(12,30,'action',1800000093.125,0,'draw','move-50',NULL);
INSERT INTO "events" VALUES(12,31,'action',1800000093.875,0,'pass','move-51',NULL);
INSERT INTO "events" VALUES(12,32,'action',1800000094.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,33,'action',1800000094.875,1,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(12,34,'action',1800000095.875,0,'2-1@A','move-52',NULL);
INSERT INTO "events" VALUES(12,35,'action',1800000096.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,36,'action',1800000096.875,1,'6-4@C',NULL,NULL);
INSERT INTO "events" VALUES(12,37,'action',1800000097.875,0,'draw','move-53',NULL);
INSERT INTO "events" VALUES(12,38,'action',1800000098.625,0,'6-5@B','move-54',NULL);
INSERT INTO "events" VALUES(12,39,'action',1800000099.5,1,'4-1@C',NULL,NULL);
INSERT INTO "events" VALUES(12,40,'action',1800000100.25,0,'draw','move-55',NULL);
INSERT INTO "events" VALUES(12,41,'action',1800000101.0,0,'pass','move-56',NULL);
INSERT INTO "events" VALUES(12,42,'action',1800000101.875,1,'1-1@C',NULL,NULL);
INSERT INTO "events" VALUES(12,43,'action',1800000102.25,1,'1-0@A',NULL,NULL);
INSERT INTO "events" VALUES(12,44,'action',1800000103.0,0,'draw','move-57',NULL);
INSERT INTO "events" VALUES(12,45,'action',1800000103.75,0,'pass','move-58',NULL);
INSERT INTO "events" VALUES(12,46,'action',1800000104.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,47,'action',1800000104.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,48,'action',1800000105.75,0,'draw','move-59',NULL);
INSERT INTO "events" VALUES(12,49,'action',1800000106.5,0,'pass','move-60',NULL);
INSERT INTO "events" VALUES(12,50,'action',1800000107.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,51,'action',1800000107.5,1,'6-1@C',NULL,NULL);
INSERT INTO "events" VALUES(12,52,'action',1800000108.5,0,'0-0@A','move-61',NULL);
INSERT INTO "events" VALUES(12,53,'action',1800000109.25,0,'3-0@A','move-62',NULL);
INSERT INTO "events" VALUES(12,54,'action',1800000109.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,55,'action',1800000110.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,56,'action',1800000111.25,0,'6-2@B','move-63',NULL);
INSERT INTO "events" VALUES(12,57,'action',1800000111.875,1,'2-2@B',NULL,NULL);
INSERT INTO "events" VALUES(12,58,'action',1800000112.25,1,'3-2@B',NULL,NULL);
INSERT INTO "events" VALUES(12,59,'action',1800000113.25,0,'pass','move-64',NULL);
INSERT INTO "events" VALUES(12,60,'action',1800000113.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,61,'action',1800000114.625,0,'pass','move-65',NULL);
INSERT INTO "events" VALUES(12,62,'action',1800000115.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,0,'open',1800000115.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "chicken-foot"}, "1": {"bot": "easy"}}, "secret": "be5e79505167bef854049c230794b48ffada865bd8d3917cfea33654f0c3f83f", "deal": {"hands": [["5-0", "3-0", "5-4"], ["2-2", "6-2", "4-0"]], "rest": ["5-2", "6-1", "0-0", "4-1", "5-1", "4-2", "5-3", "3-2", "2-0", "4-4", "6-4", "3-3", "2-1", "5-5", "4-3", "1-1", "6-3", "1-0", "3-1", "6-0", "6-5"], "lot": 1}, "next_secret": "e5edb536784c456cf0a0df0b1abd809520e7bcc699b01d24686587e745fa4f6a"}');
INSERT INTO "events" VALUES(13,1,'action',1800000116.375,1,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(13,2,'action',1800000117.125,0,'draw','move-66',NULL);
INSERT INTO "events" VALUES(13,3,'action',1800000117.875,0,'pass','move-67',NULL);
INSERT INTO "events" VALUES(13,4,'action',1800000118.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,5,'action',1800000118.875,1,'6-1@B',NULL,NULL);
INSERT INTO "events" VALUES(13,6,'action',1800000119.875,0,'draw','move-68',NULL);
INSERT INTO "events" VALUES(13,7,'action',1800000120.625,0,'pass','move-69',NULL);
INSERT INTO "events" VALUES(13,8,'action',1800000121.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,9,'action',1800000121.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,10,'action',1800000122.625,0,'draw','move-70',NULL);
INSERT INTO "events" VALUES(13,11,'action',1800000123.375,0,'pass','move-71',NULL);
INSERT INTO "events" VALUES(13,12,'action',1800000124.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,13,'action',1800000124.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,14,'action',1800000125.375,0,'draw','move-72',NULL);
INSERT INTO "events" VALUES(13,15,'action',1800000126.125,0,'pass','move-73',NULL);
INSERT INTO "events" VALUES(13,16,'action',1800000126.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,17,'action',1800000127.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,18,'action',1800000128.125,0,'draw','move-74',NULL);
INSERT INTO "events" VALUES(13,19,'action',1800000128.875,0,'pass','move-75',NULL);
INSERT INTO "events" VALUES(13,20,'action',1800000129.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,21,'action',1800000129.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,22,'action',1800000130.875,0,'draw','move-76',NULL);
INSERT INTO "events" VALUES(13,23,'action',1800000131.625,0,'6-4@C','move-77',NULL);
INSERT INTO "events" VALUES(13,24,'action',1800000132.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,25,'action',1800000132.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,26,'action',1800000133.625,0,'draw','move-78',NULL);
INSERT INTO "events" VALUES(13,27,'action',1800000134.375,0,'pass','move-79',NULL);
INSERT INTO "events" VALUES(13,28,'action',1800000135.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,29,'action',1800000135.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,30,'action',1800000136.375,0,'draw','move-80',NULL);
INSERT INTO "events" VALUES(13,31,'action',1800000137.125,0,'pass','move-81',NULL);
INSERT INTO "events" VALUES(13,32,'action',1800000137.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,33,'action',1800000138.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,34,'action',1800000139.125,0,'draw','move-82',NULL);
INSERT INTO "events" VALUES(13,35,'action',1800000139.875,0,'6-3@D','move-83',NULL);
INSERT INTO "events" VALUES(13,36,'action',1800000140.75,1,'2-2@A',NULL,NULL);
INSERT INTO "events" VALUES(13,37,'action',1800000141.5,0,'5-2@E','move-84',NULL);
INSERT INTO "events" VALUES(13,38,'action',1800000142.375,1,'3-2@F',NULL,NULL);
INSERT INTO "events" VALUES(13,39,'action',1800000143.125,0,'2-0@G','move-85',NULL);
INSERT INTO "events" VALUES(13,40,'action',1800000144.0,1,'1-1@B',NULL,NULL);
INSERT INTO "events" VALUES(13,41,'action',1800000144.75,0,'5-1@H','move-86',NULL);
INSERT INTO "events" VALUES(13,42,'action',1800000145.375,1,'4-1@I',NULL,NULL);
INSERT INTO "events" VALUES(13,43,'action',1800000146.125,0,'2-1@J','move-87',NULL);
INSERT INTO "events" VALUES(13,44,'action',1800000147.0,1,'3-3@D',NULL,NULL);
INSERT INTO "events" VALUES(13,45,'action',1800000147.75,0,'3-0@K','move-88',NULL);
INSERT INTO "events" VALUES(13,46,'action',1800000148.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,47,'action',1800000148.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,48,'action',1800000149.75,0,'5-3@L','move-89',NULL);
INSERT INTO "events" VALUES(13,49,'action',1800000150.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,50,'action',1800000150.75,1,'3-1@M',NULL,NULL);
INSERT INTO "events" VALUES(13,51,'action',1800000151.75,0,'5-4@C','move-90',NULL);
INSERT INTO "events" VALUES(13,52,'action',1800000152.625,1,'4-0@G',NULL,NULL);
INSERT INTO "events" VALUES(13,53,'action',1800000153.375,0,'5-0@C','move-91',NULL);
INSERT INTO "events" VALUES(13,54,'action',1800000154.25,1,'4-4@G',NULL,NULL);
INSERT INTO "events" VALUES(13,55,'action',1800000155.0,0,'4-3@N','move-92',NULL);
INSERT INTO "events" VALUES(13,56,'action',1800000155.625,1,'4-2@O',NULL,NULL);
INSERT INTO "events" VALUES(13,57,'action',1800000156.375,0,'0-0@C','move-93',NULL);
INSERT INTO "events" VALUES(14,0,'open',1800000157.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "quick"}, "1": {"player": 2, "entropy": "quick"}}, "secret": "880b99e1251b371621854374b8b8896e766f1d716c24864a30f95359f9e869c5+8c7f59c69f7a34aa1dde9e7fdbc60e71014a4cae09b64925bc4405e81bbbe07a", "deal": {"hands": [["5-5", "6-6", "6-1", "6-0", "0-0", "6-3", "3-1"], ["4-4", "3-2", "3-0", "3-3", "6-4", "5-4", "6-5"]], "rest": ["2-1", "5-2", "4-0", "6-2", "5-0", "1-0", "5-1", "4-3", "4-1", "2-0", "2-2", "4-2", "5-3", "1-1"], "lot": 0}, "next_secret": "a92aff3b05ed25ce3632b6a34991fb64e71d93a728184465c91b4f00b4c1417c"}');
INSERT INTO "events" VALUES(14,1,'action',1800000158.5,0,'6-6','move-94',NULL);
INSERT INTO "events" VALUES(14,2,'action',1800000159.5,1,'6-4@A','move-95',NULL);
INSERT INTO "events" VALUES(14,3,'forfeit',1800000161.0,1,NULL,NULL,'{"why": "resigned", "ratings": [[1605, 105], [1395, -105]]}');
INSERT INTO "events" VALUES(14,4,'rematch',1800000161.625,1,NULL,NULL,'{"code": "RNFWKCWQ"}');
INSERT INTO "events" VALUES(15,0,'open',1800000161.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "reserved": true}, "1": {"player": 2, "entropy": ""}}, "secret": "a92aff3b05ed25ce3632b6a34991fb64e71d93a728184465c91b4f00b4c1417c", "rematch_of": "R2KVRSEC"}');
INSERT INTO "events" VALUES(15,1,'close',1800000267.125,NULL,NULL,NULL,'{"why": "expired"}');
INSERT INTO "events" VALUES(16,0,'open',1800000162.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}, "2": {}}, "secret": "5b67e85d2f81d465cd32f969ff3a58aa83a525d811c6f3fd9b4cf09343aee93f"}');
INSERT INTO "events" VALUES(16,1,'sit',1800000162.75,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,2,'stand',1800000163.25,1,NULL,NULL,'{"seats": {"1": {}}}');
INSERT INTO "events" VALUES(16,3,'sit',1800000163.75,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,4,'seat',1800000164.25,NULL,NULL,NULL,'{"seats": {"2": {"bot": "easy"}}, "deal": {"hands": [["4-3", "4-2", "2-0", "5-3", "1-1"], ["6-6", "1-0", "0-0", "3-1", "5-1"], ["2-2", "4-0", "6-3", "3-0", "6-1"]], "rest": ["5-0", "4-4", "3-2", "5-5", "2-1", "5-2", "6-2", "5-4", "6-4", "4-1", "3-3", "6-5", "6-0"], "lot": 0}, "next_secret": "07c173e2c80f113afc48255ba70398a1f6e1cf9753e63f2575340e68a42ce5a1"}');
INSERT INTO "events" VALUES(16,5,'forfeit',1800000164.875,1,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(16,6,'action',1800000165.375,1,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(16,7,'action',1800000165.75,2,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(16,8,'timeout',1800000267.625,0,'5-3@A',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,9,'action',1800000268.125,1,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(16,10,'action',1800000268.5,2,'6-1@A',NULL,NULL);
INSERT INTO "events" VALUES(16,11,'timeout',1800000369.75,0,'draw',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,12,'timeout',1800000370.125,0,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,13,'timeout',1800000370.5,0,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,14,'timeout',1800000370.875,0,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,15,'timeout',1800000371.25,0,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,16,'timeout',1800000371.625,0,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,17,'timeout',1800000372.0,0,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,18,'timeout',1800000372.375,0,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(16,19,'action',1800000372.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,20,'action',1800000373.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,21,'action',1800000373.5,1,'6-4@B',NULL,NULL);
INSERT INTO "events" VALUES(16,22,'action',1800000373.875,2,'2-2@A',NULL,NULL);
INSERT INTO "events" VALUES(16,23,'forfeit',1800000475.125,0,NULL,NULL,'{"why": "timeouts"}');
INSERT INTO "events" VALUES(17,0,'open',1800000475.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {"bot": "hard"}}, "secret": "95f19a1fc72241e3293e5eff661e4ba5212464fe37dd419f09b124fbc8f9019d", "preface": {"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-6", "3-1", "1-0"], ["6-3", "5-4", "2-2"]], "rest": ["3-0", "4-3", "5-1", "4-1", "3-2", "6-4", "6-1", "6-0", "3-3", "5-2", "0-0", "5-0", "6-5", "2-0", "5-3", "5-5", "1-1", "4-0", "4-4", "4-2", "2-1", "6-2"], "lot": 0}, "actions": ["6-6", "6-3@A"]}}');
INSERT INTO "events" VALUES(17,1,'action',1800000476.5,0,'3-1@A','move-96',NULL);
INSERT INTO "events" VALUES(17,2,'action',1800000477.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(17,3,'action',1800000477.875,0,'1-0@A','move-97',NULL);
INSERT INTO "events" VALUES(18,0,'open',1800000479.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}}, "secret": "c6d109fb990ec734e60a2f23dc5209159002469f4d13e35d1e1fb967f421da80"}');
INSERT INTO "events" VALUES(18,1,'sit',1800000479.625,1,NULL,NULL,'{"seats": {"1": {"player": 2, "entropy": ""}}, "deal": {"hands": [["6-0", "5-3", "3-1"], ["4-4", "4-1", "5-2"]], "rest": ["2-1", "2-0", "5-0", "6-5", "6-4", "0-0", "1-0", "1-1", "2-2", "6-2", "4-2", "5-1", "3-0", "3-3", "5-5", "6-6", "6-1", "3-2", "5-4", "4-0", "4-3", "6-3"], "lot": 1}, "next_secret": "1b1cc868375e5de1dfac99a4e026d7d6ce0a0393e90f9cb3130751c08fcd92d1"}');
INSERT INTO "events" VALUES(18,2,'action',1800000480.625,1,'4-4','move-98',NULL);
INSERT INTO "events" VALUES(18,3,'action',1800000481.375,0,'pass','move-99',NULL);
INSERT INTO "events" VALUES(18,4,'action',1800000482.375,1,'4-1@A','move-100',NULL);
INSERT INTO "events" VALUES(18,5,'action',1800000483.125,0,'3-1@A','move-101',NULL);
INSERT INTO "events" VALUES(18,6,'action',1800000484.125,1,'pass','move-102',NULL);
INSERT INTO "events" VALUES(18,7,'action',1800000484.875,0,'5-3@A','move-103',NULL);
INSERT INTO "events" VALUES(18,8,'action',1800000485.875,1,'5-2@A','move-104','{"deal": {"hands": [["3-0", "5-0", "6-6"], ["2-2", "4-0", "4-3"]], "rest": ["5-1", "6-0", "0-0", "4-2", "6-1", "6-2", "5-3", "1-0", "5-4", "6-5", "4-4", "1-1", "3-3", "5-2", "6-4", "2-1", "3-1", "6-3", "4-1", "3-2", "5-5", "2-0"], "lot": 0}, "next_secret": "25f630f9a97350782d4e23633b0987b512b93699d10fcb6d1d5a825f0ffbd60c"}');
INSERT INTO "events" VALUES(19,0,'open',1800000486.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "waiting"}, "1": {}}, "secret": "951d6c58c5b86fedaf6c0dff34977dc983dcf9151e39c7a7d672a1199dfd2721"}');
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
INSERT INTO "messages" VALUES(1,14,1,0,'¡Capicúa! ''ñ'' 🁫',NULL,1800000160.375);
INSERT INTO "messages" VALUES(2,14,2,1,NULL,'good-game',1800000160.75);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	username TEXT, 
	password_hash TEXT, 
	banned BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT uq_players_username UNIQUE (username)
);
INSERT INTO "players" VALUES(1,'Ana','ana','$argon2id$v=19$m=8,t=1,p=1$8a6QriMPdBU$vghl4Q',0,1800000000.375);
INSERT INTO "players" VALUES(2,'Beto',NULL,NULL,0,1800000000.5);
INSERT INTO "players" VALUES(3,'',NULL,NULL,0,0.0);
INSERT INTO "players" VALUES(4,'Dani','dani','$argon2id$v=19$m=8,t=1,p=1$SIvXsDbT+f8$YLguaQ',1,1800000000.75);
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
INSERT INTO "reviews" VALUES('WY4NBVU9',1,0,0,1800000487.5);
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
INSERT INTO "seats" VALUES(1,0,0,1,NULL,1800000002.875,'win',NULL,13,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(1,1,1,NULL,'easy',1800000002.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,0,1,NULL,1800000010.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1,NULL,'easy',1800000010.25,'win',NULL,11,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,0,1,NULL,1800000020.125,'loss',NULL,15,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,1,NULL,'easy',1800000020.125,'win',NULL,35,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,0,1,NULL,1800000028.875,'win',NULL,10,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,1,NULL,'easy',1800000028.875,'loss',NULL,5,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,0,1,NULL,1800000032.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,1,NULL,'easy',1800000032.5,'win',NULL,1,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,0,1,NULL,1800000038.25,'win',NULL,2,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,1,NULL,'easy',1800000038.25,'loss',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,0,1,NULL,1800000043.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,1,1,NULL,'easy',1800000043.5,'win',NULL,24,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,0,NULL,'easy',1800000043.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,3,1,NULL,'easy',1800000043.5,'win',NULL,24,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,0,0,1,NULL,1800000050.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,1,1,NULL,'easy',1800000050.625,'win',NULL,12,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,2,0,NULL,'easy',1800000050.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,3,1,NULL,'easy',1800000050.625,'win',NULL,12,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,0,0,1,NULL,1800000057.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,1,1,NULL,'easy',1800000057.5,'win',NULL,127,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,2,0,NULL,'easy',1800000057.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,3,1,NULL,'easy',1800000057.5,'win',NULL,127,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,0,0,1,NULL,1800000064.375,'win',NULL,16,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,1,1,NULL,'easy',1800000064.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,2,0,NULL,'easy',1800000064.375,'win',NULL,16,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,3,1,NULL,'easy',1800000064.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,0,0,1,NULL,1800000071.75,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,1,1,NULL,'easy',1800000071.75,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,2,0,NULL,'easy',1800000071.75,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,3,1,NULL,'easy',1800000071.75,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,0,0,1,NULL,1800000115.25,'win',NULL,13,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(12,1,1,NULL,'easy',1800000115.25,'win',NULL,13,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,0,0,1,NULL,1800000156.375,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(13,1,1,NULL,'easy',1800000156.375,'loss',NULL,11,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(14,0,0,1,NULL,1800000161.0,'win',NULL,0,0,0,1605,105);
INSERT INTO "seats" VALUES(14,1,1,2,NULL,1800000161.0,'loss','resigned',0,0,0,1395,-105);
INSERT INTO "seats" VALUES(15,0,0,NULL,NULL,1800000267.125,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(15,1,1,2,NULL,1800000267.125,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,0,0,1,NULL,1800000475.125,'loss','timeouts',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,1,1,3,NULL,1800000164.875,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,2,2,NULL,'easy',1800000475.125,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(17,0,0,1,NULL,1800000477.875,NULL,NULL,13,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(17,1,1,NULL,'hard',1800000477.875,NULL,NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,1,1,2,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,1,1,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('47892c3856524c43',1800000487.375);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('4ef457e7872e06a3d7a1e782579eca44e8b01b2c5b5724e37d1327f105b59671',1,'e38740b46790cdb17818dcb3daba00a5df1e97de1a0786237001b768adc6447c',1800000000.375);
INSERT INTO "sessions" VALUES('28ceddf046cde28bcec4f8235f37d0c7c6be7e8214fbedd4e4501c06c647eca0',2,'8f9889b93d8d380b967dc7e58b1308535d9f58819a775189324a8b63b30745c9',1800000000.5);
CREATE TABLE snapshots (
	table_id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (table_id, seq), 
	CONSTRAINT fk_snapshots_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "snapshots" VALUES(2,4,1,'{"seq": 4, "changed_at": 1800000006.25, "secret": "c783bc85f978b1c6383b03439f55e427dd97868455ef62347726a00816756fdf", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "6-2@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000006.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000007.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["2-0", "4-3", "4-0"], ["3-1", "6-5", "6-6"]], "rest": ["5-3", "6-2", "6-0", "5-2", "5-4", "4-1", "6-4", "3-3", "5-5", "2-2", "6-1", "5-0", "5-1", "1-1", "2-1", "6-3", "0-0", "1-0", "4-2", "3-2", "4-4", "3-0"], "lot": 0}, "actions": ["6-6", "draw", "draw", "6-2@A"]}], "proofs": [["882e448e86b5bf243cfd2ccd8d89d9f6ca5c740e7b20d7de7d6926da39b0574a", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(2,8,1,'{"seq": 8, "changed_at": 1800000008.625, "secret": "c783bc85f978b1c6383b03439f55e427dd97868455ef62347726a00816756fdf", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "6-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000011.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000012.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["2-0", "4-3", "4-0"], ["3-1", "6-5", "6-6"]], "rest": ["5-3", "6-2", "6-0", "5-2", "5-4", "4-1", "6-4", "3-3", "5-5", "2-2", "6-1", "5-0", "5-1", "1-1", "2-1", "6-3", "0-0", "1-0", "4-2", "3-2", "4-4", "3-0"], "lot": 0}, "actions": ["6-6", "draw", "draw", "6-2@A", "6-5@B", "2-0@A", "draw", "6-0@A"]}], "proofs": [["882e448e86b5bf243cfd2ccd8d89d9f6ca5c740e7b20d7de7d6926da39b0574a", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(3,4,1,'{"seq": 4, "changed_at": 1800000013.625, "secret": "5f26d731f8d6ecc1ddd63c9343760aad86dea87ece63eae61ec7ec6a98ebfae6", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000013.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000015.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-5", "6-0", "6-6"], ["2-0", "5-3", "2-1"]], "rest": ["6-1", "3-2", "2-2", "5-4", "4-3", "1-0", "4-4", "3-3", "4-1", "3-1", "6-2", "4-0", "1-1", "4-2", "6-4", "5-2", "0-0", "6-5", "3-0", "5-1", "5-0", "6-3"], "lot": 0}, "actions": ["5-5", "5-3@A", "draw", "draw"]}], "proofs": [["cf267d57205c84a138a6378342720590e2bbe79dd9668468097d7d0a61aba0e8", ["muggins", ""]]]}');
INSERT INTO "snapshots" VALUES(3,8,1,'{"seq": 8, "changed_at": 1800000016.375, "secret": "5f26d731f8d6ecc1ddd63c9343760aad86dea87ece63eae61ec7ec6a98ebfae6", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000017.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000018.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-5", "6-0", "6-6"], ["2-0", "5-3", "2-1"]], "rest": ["6-1", "3-2", "2-2", "5-4", "4-3", "1-0", "4-4", "3-3", "4-1", "3-1", "6-2", "4-0", "1-1", "4-2", "6-4", "5-2", "0-0", "6-5", "3-0", "5-1", "5-0", "6-3"], "lot": 0}, "actions": ["5-5", "5-3@A", "draw", "draw", "3-2@A", "2-0@A", "6-0@A", "draw"]}], "proofs": [["cf267d57205c84a138a6378342720590e2bbe79dd9668468097d7d0a61aba0e8", ["muggins", ""]]]}');
INSERT INTO "snapshots" VALUES(3,12,1,'{"seq": 12, "changed_at": 1800000018.75, "secret": "5f26d731f8d6ecc1ddd63c9343760aad86dea87ece63eae61ec7ec6a98ebfae6", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000020.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000022.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-5", "6-0", "6-6"], ["2-0", "5-3", "2-1"]], "rest": ["6-1", "3-2", "2-2", "5-4", "4-3", "1-0", "4-4", "3-3", "4-1", "3-1", "6-2", "4-0", "1-1", "4-2", "6-4", "5-2", "0-0", "6-5", "3-0", "5-1", "5-0", "6-3"], "lot": 0}, "actions": ["5-5", "5-3@A", "draw", "draw", "3-2@A", "2-0@A", "6-0@A", "draw", "draw", "5-4@B", "6-6@A", "draw"]}], "proofs": [["cf267d57205c84a138a6378342720590e2bbe79dd9668468097d7d0a61aba0e8", ["muggins", ""]]]}');
INSERT INTO "snapshots" VALUES(4,4,1,'{"seq": 4, "changed_at": 1800000023.125, "secret": "99ea55fa9f52f99025f584f4dce666fef7c4f27e1c37daeee624551300168894", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000025.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000028.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["5-3", "5-4", "2-1"], ["3-1", "6-0", "3-2"]], "rest": ["4-3", "0-0", "5-0", "3-3", "1-1", "6-1", "1-0", "4-1", "6-5", "5-1", "4-0", "4-2", "2-2", "6-6", "5-2", "6-2", "5-5", "6-3", "4-4", "2-0", "3-0", "6-4"], "lot": 1}, "actions": ["3-2", "5-3@A", "draw", "draw"]}], "proofs": [["bcf8526a0ccb768769d9a3ce92a225f17466f46b212095376ab9166d31f71699", ["all-fives", ""]]]}');
INSERT INTO "snapshots" VALUES(4,8,1,'{"seq": 8, "changed_at": 1800000025.75, "secret": "99ea55fa9f52f99025f584f4dce666fef7c4f27e1c37daeee624551300168894", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "3-1@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000027.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000032.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["5-3", "5-4", "2-1"], ["3-1", "6-0", "3-2"]], "rest": ["4-3", "0-0", "5-0", "3-3", "1-1", "6-1", "1-0", "4-1", "6-5", "5-1", "4-0", "4-2", "2-2", "6-6", "5-2", "6-2", "5-5", "6-3", "4-4", "2-0", "3-0", "6-4"], "lot": 1}, "actions": ["3-2", "5-3@A", "draw", "draw", "draw", "5-0@A", "2-1@B", "3-1@B"]}], "proofs": [["bcf8526a0ccb768769d9a3ce92a225f17466f46b212095376ab9166d31f71699", ["all-fives", ""]]]}');
INSERT INTO "snapshots" VALUES(6,4,1,'{"seq": 4, "changed_at": 1800000036.0, "secret": "c802590f656fff75a39d3f6fa4d0beff54d576791750ff67df91f476c7f6dbcb", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "5-2@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000036.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000037.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["4-3", "1-1", "2-2"], ["6-2", "6-3", "6-4"]], "rest": ["5-2", "2-1", "4-2", "6-1", "4-0", "6-6", "5-5", "5-4", "5-0", "4-4", "4-1", "5-1", "2-0", "6-5", "6-0", "3-0", "3-3", "3-2", "5-3", "0-0", "1-0", "3-1"], "lot": 1}, "actions": ["2-2", "6-2@A", "draw", "5-2@B"]}], "proofs": [["d44954469c6fcc512f47ac485860096c24658543b4c07740d842cb58d48d0c25", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(7,4,1,'{"seq": 4, "changed_at": 1800000041.375, "secret": "dcd09193fc00b4ae4b8f7493ffcc85b31060d3307341a7bc939348290044fc3c", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "6-2@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000043.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000046.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000046.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000046.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": true, "earned": false}, "deal": {"hands": [["6-0", "5-2", "5-4"], ["6-5", "1-1", "3-0"], ["1-0", "6-2", "5-3"], ["4-3", "0-0", "5-5"]], "rest": ["2-2", "3-1", "3-2", "4-4", "5-0", "4-0", "6-4", "4-2", "6-1", "2-0", "6-6", "5-1", "2-1", "4-1", "6-3", "3-3"], "lot": 0}, "actions": ["5-5", "5-2@A", "6-5@B", "6-2@B"]}], "proofs": [["1ecee532d21b7d29336b29d0af6b30e654010bfdbed7c85f8f71bf801679071a", ["partnership", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,4,1,'{"seq": 4, "changed_at": 1800000046.625, "secret": "04cc7e83413d7e4a0ecb5770ec3672c1998ad03de65346b8d40dfb5e30efdc88", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "4-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000046.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000051.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000051.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000051.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["3-2", "4-1", "2-0"], ["4-3", "6-6", "5-3"], ["5-5", "6-0", "2-2"], ["5-2", "4-0", "3-1"]], "rest": ["1-0", "6-1", "5-1", "6-3", "3-3", "1-1", "5-0", "6-5", "4-4", "0-0", "6-2", "3-0", "2-1", "5-4", "6-4", "4-2"], "lot": 1}, "actions": ["6-6", "6-0@A", "4-0@A", "4-1@A"]}], "proofs": [["9876f5dae2b389cc2d8a5d72f6a940eecc02363e88f1b2abedf1e127a2ca30ae", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,8,1,'{"seq": 8, "changed_at": 1800000049.0, "secret": "04cc7e83413d7e4a0ecb5770ec3672c1998ad03de65346b8d40dfb5e30efdc88", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "3-2@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000049.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000056.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000056.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000056.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["3-2", "4-1", "2-0"], ["4-3", "6-6", "5-3"], ["5-5", "6-0", "2-2"], ["5-2", "4-0", "3-1"]], "rest": ["1-0", "6-1", "5-1", "6-3", "3-3", "1-1", "5-0", "6-5", "4-4", "0-0", "6-2", "3-0", "2-1", "5-4", "6-4", "4-2"], "lot": 1}, "actions": ["6-6", "6-0@A", "4-0@A", "4-1@A", "pass", "pass", "3-1@A", "3-2@A"]}], "proofs": [["9876f5dae2b389cc2d8a5d72f6a940eecc02363e88f1b2abedf1e127a2ca30ae", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,4,1,'{"seq": 4, "changed_at": 1800000053.5, "secret": "8e09d5f9b9258988d3ae570b7c47b53310aba7a30c84a09b76f236c7b2a00895", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "5-4@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000053.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000058.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000058.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000058.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-4", "6-1", "1-0"], ["4-4", "3-3", "3-0"], ["4-0", "6-4", "6-0"], ["4-3", "5-3", "2-0"]], "rest": ["5-5", "5-0", "6-5", "1-1", "3-1", "0-0", "4-2", "5-1", "5-2", "2-2", "3-2", "6-2", "4-1", "6-6", "6-3", "2-1"], "lot": 2}, "actions": ["4-4", "4-0@A", "2-0@A", "5-4@B"]}], "proofs": [["410e13a423c442a6fccca036676deb6915663d5b8ca2ac0ded4d9ce3de59065d", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,8,1,'{"seq": 8, "changed_at": 1800000055.875, "secret": "8e09d5f9b9258988d3ae570b7c47b53310aba7a30c84a09b76f236c7b2a00895", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000055.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000063.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000063.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000063.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-4", "6-1", "1-0"], ["4-4", "3-3", "3-0"], ["4-0", "6-4", "6-0"], ["4-3", "5-3", "2-0"]], "rest": ["5-5", "5-0", "6-5", "1-1", "3-1", "0-0", "4-2", "5-1", "5-2", "2-2", "3-2", "6-2", "4-1", "6-6", "6-3", "2-1"], "lot": 2}, "actions": ["4-4", "4-0@A", "2-0@A", "5-4@B", "pass", "pass", "5-3@B", "pass"]}], "proofs": [["410e13a423c442a6fccca036676deb6915663d5b8ca2ac0ded4d9ce3de59065d", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,4,1,'{"seq": 4, "changed_at": 1800000060.875, "secret": "ab72216851a140f4bc3b7fee096b27941b8b5ebc1e7b79271adcbb34798a043f", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "3-2@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000063.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000065.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000065.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000065.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": true, "earned": false}, "deal": {"hands": [["2-0", "6-1", "4-2"], ["1-1", "4-3", "0-0"], ["3-2", "5-0", "3-1"], ["5-1", "6-4", "4-4"]], "rest": ["1-0", "6-5", "2-2", "6-3", "6-2", "2-1", "4-1", "4-0", "6-0", "5-3", "5-5", "3-3", "5-2", "3-0", "6-6", "5-4"], "lot": 0}, "actions": ["4-4", "4-2@A", "4-3@B", "3-2@B"]}], "proofs": [["13e50043710859f48368dde904793f431b8a395243b8920bcbb8bc56bf0cf83d", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,8,1,'{"seq": 8, "changed_at": 1800000063.0, "secret": "ab72216851a140f4bc3b7fee096b27941b8b5ebc1e7b79271adcbb34798a043f", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "5-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000065.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000070.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000070.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000070.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": true, "earned": false}, "deal": {"hands": [["2-0", "6-1", "4-2"], ["1-1", "4-3", "0-0"], ["3-2", "5-0", "3-1"], ["5-1", "6-4", "4-4"]], "rest": ["1-0", "6-5", "2-2", "6-3", "6-2", "2-1", "4-1", "4-0", "6-0", "5-3", "5-5", "3-3", "5-2", "3-0", "6-6", "5-4"], "lot": 0}, "actions": ["4-4", "4-2@A", "4-3@B", "3-2@B", "pass", "2-0@A", "0-0@A", "5-0@A"]}], "proofs": [["13e50043710859f48368dde904793f431b8a395243b8920bcbb8bc56bf0cf83d", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(11,4,1,'{"seq": 4, "changed_at": 1800000067.625, "secret": "c0697e017d71d10199c15298f0c268116b6cfbb9650826ab4e048e2fb1370cf5", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "5-4@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000070.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000072.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000072.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000072.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": true, "earned": false}, "deal": {"hands": [["0-0", "3-3", "6-5"], ["4-1", "6-3", "5-3"], ["3-1", "5-4", "2-1"], ["4-4", "4-3", "2-2"]], "rest": ["5-5", "5-1", "6-4", "4-0", "3-2", "5-2", "1-0", "6-1", "3-0", "4-2", "2-0", "5-0", "6-0", "6-2", "6-6", "1-1"], "lot": 3}, "actions": ["4-4", "pass", "4-1@A", "5-4@B"]}], "proofs": [["0fbf5eb58b71340c47ab734cab294f3ac58764f081ba7f319b4a4ab2c2c9c329", ["jamaican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(11,8,1,'{"seq": 8, "changed_at": 1800000070.0, "secret": "c0697e017d71d10199c15298f0c268116b6cfbb9650826ab4e048e2fb1370cf5", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "3-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000072.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000077.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000077.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000077.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": true, "earned": false}, "deal": {"hands": [["0-0", "3-3", "6-5"], ["4-1", "6-3", "5-3"], ["3-1", "5-4", "2-1"], ["4-4", "4-3", "2-2"]], "rest": ["5-5", "5-1", "6-4", "4-0", "3-2", "5-2", "1-0", "6-1", "3-0", "4-2", "2-0", "5-0", "6-0", "6-2", "6-6", "1-1"], "lot": 3}, "actions": ["4-4", "pass", "4-1@A", "5-4@B", "pass", "6-5@B", "6-3@B", "3-1@A"]}], "proofs": [["0fbf5eb58b71340c47ab734cab294f3ac58764f081ba7f319b4a4ab2c2c9c329", ["jamaican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(12,52,1,'{"seq": 52, "changed_at": 1800000108.5, "secret": "7e66a2e84987bd987fd9a4af417961ac4dc0207b2e2f2c7ae186608e8316d301", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "0-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000108.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000114.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["4-2", "5-5", "2-0"], ["6-0", "3-2", "3-3"]], "rest": ["5-1", "5-3", "1-0", "2-1", "1-1", "6-3", "0-0", "4-3", "3-1", "4-0", "4-1", "3-0", "5-2", "6-4", "6-5", "5-0", "4-4", "2-2", "6-2", "6-1", "5-4"], "lot": 0}, "actions": ["draw", "pass", "6-0@A", "2-0@A", "draw", "pass", "4-2@A", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-3@B", "3-3@B", "5-3@B", "draw", "pass", "draw", "4-3@A", "draw", "3-1@A", "draw", "pass", "5-1@A", "draw", "pass", "5-5@A", "draw", "pass", "draw", "5-2@A", "2-1@A", "draw", "6-4@C", "draw", "6-5@B", "4-1@C", "draw", "pass", "1-1@C", "1-0@A", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-1@C", "0-0@A"]}], "proofs": [["6d86843150425e2160d30e2c1679c9e90d5ffbccb9f092f144ffa1efc013871a", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(12,56,1,'{"seq": 56, "changed_at": 1800000111.25, "secret": "7e66a2e84987bd987fd9a4af417961ac4dc0207b2e2f2c7ae186608e8316d301", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "6-2@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000111.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000117.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["4-2", "5-5", "2-0"], ["6-0", "3-2", "3-3"]], "rest": ["5-1", "5-3", "1-0", "2-1", "1-1", "6-3", "0-0", "4-3", "3-1", "4-0", "4-1", "3-0", "5-2", "6-4", "6-5", "5-0", "4-4", "2-2", "6-2", "6-1", "5-4"], "lot": 0}, "actions": ["draw", "pass", "6-0@A", "2-0@A", "draw", "pass", "4-2@A", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-3@B", "3-3@B", "5-3@B", "draw", "pass", "draw", "4-3@A", "draw", "3-1@A", "draw", "pass", "5-1@A", "draw", "pass", "5-5@A", "draw", "pass", "draw", "5-2@A", "2-1@A", "draw", "6-4@C", "draw", "6-5@B", "4-1@C", "draw", "pass", "1-1@C", "1-0@A", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-1@C", "0-0@A", "3-0@A", "draw", "pass", "6-2@B"]}], "proofs": [["6d86843150425e2160d30e2c1679c9e90d5ffbccb9f092f144ffa1efc013871a", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(12,60,1,'{"seq": 60, "changed_at": 1800000113.875, "secret": "7e66a2e84987bd987fd9a4af417961ac4dc0207b2e2f2c7ae186608e8316d301", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000115.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000121.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["4-2", "5-5", "2-0"], ["6-0", "3-2", "3-3"]], "rest": ["5-1", "5-3", "1-0", "2-1", "1-1", "6-3", "0-0", "4-3", "3-1", "4-0", "4-1", "3-0", "5-2", "6-4", "6-5", "5-0", "4-4", "2-2", "6-2", "6-1", "5-4"], "lot": 0}, "actions": ["draw", "pass", "6-0@A", "2-0@A", "draw", "pass", "4-2@A", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-3@B", "3-3@B", "5-3@B", "draw", "pass", "draw", "4-3@A", "draw", "3-1@A", "draw", "pass", "5-1@A", "draw", "pass", "5-5@A", "draw", "pass", "draw", "5-2@A", "2-1@A", "draw", "6-4@C", "draw", "6-5@B", "4-1@C", "draw", "pass", "1-1@C", "1-0@A", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-1@C", "0-0@A", "3-0@A", "draw", "pass", "6-2@B", "2-2@B", "3-2@B", "pass", "pass"]}], "proofs": [["6d86843150425e2160d30e2c1679c9e90d5ffbccb9f092f144ffa1efc013871a", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(13,48,1,'{"seq": 48, "changed_at": 1800000149.75, "secret": "e5edb536784c456cf0a0df0b1abd809520e7bcc699b01d24686587e745fa4f6a", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "5-3@L", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000149.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000154.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["5-0", "3-0", "5-4"], ["2-2", "6-2", "4-0"]], "rest": ["5-2", "6-1", "0-0", "4-1", "5-1", "4-2", "5-3", "3-2", "2-0", "4-4", "6-4", "3-3", "2-1", "5-5", "4-3", "1-1", "6-3", "1-0", "3-1", "6-0", "6-5"], "lot": 1}, "actions": ["6-2@A", "draw", "pass", "draw", "6-1@B", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-4@C", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-3@D", "2-2@A", "5-2@E", "3-2@F", "2-0@G", "1-1@B", "5-1@H", "4-1@I", "2-1@J", "3-3@D", "3-0@K", "draw", "pass", "5-3@L"]}], "proofs": [["be5e79505167bef854049c230794b48ffada865bd8d3917cfea33654f0c3f83f", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(13,52,1,'{"seq": 52, "changed_at": 1800000152.625, "secret": "e5edb536784c456cf0a0df0b1abd809520e7bcc699b01d24686587e745fa4f6a", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "4-0@G", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000154.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000159.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["5-0", "3-0", "5-4"], ["2-2", "6-2", "4-0"]], "rest": ["5-2", "6-1", "0-0", "4-1", "5-1", "4-2", "5-3", "3-2", "2-0", "4-4", "6-4", "3-3", "2-1", "5-5", "4-3", "1-1", "6-3", "1-0", "3-1", "6-0", "6-5"], "lot": 1}, "actions": ["6-2@A", "draw", "pass", "draw", "6-1@B", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-4@C", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-3@D", "2-2@A", "5-2@E", "3-2@F", "2-0@G", "1-1@B", "5-1@H", "4-1@I", "2-1@J", "3-3@D", "3-0@K", "draw", "pass", "5-3@L", "draw", "3-1@M", "5-4@C", "4-0@G"]}], "proofs": [["be5e79505167bef854049c230794b48ffada865bd8d3917cfea33654f0c3f83f", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(13,56,1,'{"seq": 56, "changed_at": 1800000155.625, "secret": "e5edb536784c456cf0a0df0b1abd809520e7bcc699b01d24686587e745fa4f6a", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "4-2@O", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000157.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000162.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["5-0", "3-0", "5-4"], ["2-2", "6-2", "4-0"]], "rest": ["5-2", "6-1", "0-0", "4-1", "5-1", "4-2", "5-3", "3-2", "2-0", "4-4", "6-4", "3-3", "2-1", "5-5", "4-3", "1-1", "6-3", "1-0", "3-1", "6-0", "6-5"], "lot": 1}, "actions": ["6-2@A", "draw", "pass", "draw", "6-1@B", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-4@C", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-3@D", "2-2@A", "5-2@E", "3-2@F", "2-0@G", "1-1@B", "5-1@H", "4-1@I", "2-1@J", "3-3@D", "3-0@K", "draw", "pass", "5-3@L", "draw", "3-1@M", "5-4@C", "4-0@G", "5-0@C", "4-4@G", "4-3@N", "4-2@O"]}], "proofs": [["be5e79505167bef854049c230794b48ffada865bd8d3917cfea33654f0c3f83f", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(16,12,1,'{"seq": 12, "changed_at": 1800000370.125, "secret": "07c173e2c80f113afc48255ba70398a1f6e1cf9753e63f2575340e68a42ce5a1", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["timeout", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000372.75, "timeouts": 2, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": 3, "bot": "medium", "reserved": false, "moved": false, "shown_at": 1800000372.75, "timeouts": 0, "forfeited": "resigned", "forfeited_at": 1800000164.875, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000372.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["4-3", "4-2", "2-0", "5-3", "1-1"], ["6-6", "1-0", "0-0", "3-1", "5-1"], ["2-2", "4-0", "6-3", "3-0", "6-1"]], "rest": ["5-0", "4-4", "3-2", "5-5", "2-1", "5-2", "6-2", "5-4", "6-4", "4-1", "3-3", "6-5", "6-0"], "lot": 0}, "actions": ["6-6", "6-3@A", "5-3@A", "5-1@A", "6-1@A", "draw", "draw"]}], "proofs": [["5b67e85d2f81d465cd32f969ff3a58aa83a525d811c6f3fd9b4cf09343aee93f", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(16,16,1,'{"seq": 16, "changed_at": 1800000371.625, "secret": "07c173e2c80f113afc48255ba70398a1f6e1cf9753e63f2575340e68a42ce5a1", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["timeout", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000378.75, "timeouts": 2, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": 3, "bot": "medium", "reserved": false, "moved": false, "shown_at": 1800000378.75, "timeouts": 0, "forfeited": "resigned", "forfeited_at": 1800000164.875, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000378.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["4-3", "4-2", "2-0", "5-3", "1-1"], ["6-6", "1-0", "0-0", "3-1", "5-1"], ["2-2", "4-0", "6-3", "3-0", "6-1"]], "rest": ["5-0", "4-4", "3-2", "5-5", "2-1", "5-2", "6-2", "5-4", "6-4", "4-1", "3-3", "6-5", "6-0"], "lot": 0}, "actions": ["6-6", "6-3@A", "5-3@A", "5-1@A", "6-1@A", "draw", "draw", "draw", "draw", "draw", "draw"]}], "proofs": [["5b67e85d2f81d465cd32f969ff3a58aa83a525d811c6f3fd9b4cf09343aee93f", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(16,20,1,'{"seq": 20, "changed_at": 1800000373.125, "secret": "07c173e2c80f113afc48255ba70398a1f6e1cf9753e63f2575340e68a42ce5a1", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000384.75, "timeouts": 2, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": 3, "bot": "medium", "reserved": false, "moved": false, "shown_at": 1800000384.75, "timeouts": 0, "forfeited": "resigned", "forfeited_at": 1800000164.875, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000384.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["4-3", "4-2", "2-0", "5-3", "1-1"], ["6-6", "1-0", "0-0", "3-1", "5-1"], ["2-2", "4-0", "6-3", "3-0", "6-1"]], "rest": ["5-0", "4-4", "3-2", "5-5", "2-1", "5-2", "6-2", "5-4", "6-4", "4-1", "3-3", "6-5", "6-0"], "lot": 0}, "actions": ["6-6", "6-3@A", "5-3@A", "5-1@A", "6-1@A", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "6-2@A", "draw", "draw"]}], "proofs": [["5b67e85d2f81d465cd32f969ff3a58aa83a525d811c6f3fd9b4cf09343aee93f", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(18,4,1,'{"seq": 4, "changed_at": 1800000482.375, "secret": "1b1cc868375e5de1dfac99a4e026d7d6ce0a0393e90f9cb3130751c08fcd92d1", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "4-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000482.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": 2, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000482.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["6-0", "5-3", "3-1"], ["4-4", "4-1", "5-2"]], "rest": ["2-1", "2-0", "5-0", "6-5", "6-4", "0-0", "1-0", "1-1", "2-2", "6-2", "4-2", "5-1", "3-0", "3-3", "5-5", "6-6", "6-1", "3-2", "5-4", "4-0", "4-3", "6-3"], "lot": 1}, "actions": ["4-4", "pass", "4-1@A"]}], "proofs": [["c6d109fb990ec734e60a2f23dc5209159002469f4d13e35d1e1fb967f421da80", ["", ""]]]}');
INSERT INTO "snapshots" VALUES(18,8,1,'{"seq": 8, "changed_at": 1800000485.875, "secret": "25f630f9a97350782d4e23633b0987b512b93699d10fcb6d1d5a825f0ffbd60c", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "5-2@A", true], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000497.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": 2, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000497.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [[1, 1, "out", [0, 6], [0, 6]]], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["6-0", "5-3", "3-1"], ["4-4", "4-1", "5-2"]], "rest": ["2-1", "2-0", "5-0", "6-5", "6-4", "0-0", "1-0", "1-1", "2-2", "6-2", "4-2", "5-1", "3-0", "3-3", "5-5", "6-6", "6-1", "3-2", "5-4", "4-0", "4-3", "6-3"], "lot": 1}, "actions": ["4-4", "pass", "4-1@A", "3-1@A", "pass", "5-3@A", "5-2@A"]}, {"round": 2, "scores": [0, 6], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["3-0", "5-0", "6-6"], ["2-2", "4-0", "4-3"]], "rest": ["5-1", "6-0", "0-0", "4-2", "6-1", "6-2", "5-3", "1-0", "5-4", "6-5", "4-4", "1-1", "3-3", "5-2", "6-4", "2-1", "3-1", "6-3", "4-1", "3-2", "5-5", "2-0"], "lot": 0}, "actions": []}], "proofs": [["c6d109fb990ec734e60a2f23dc5209159002469f4d13e35d1e1fb967f421da80", ["", ""]], ["1b1cc868375e5de1dfac99a4e026d7d6ce0a0393e90f9cb3130751c08fcd92d1", ["", ""]]]}');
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
INSERT INTO "tables" VALUES(1,'C82KY8VA',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',3,1800000002.875,NULL);
INSERT INTO "tables" VALUES(2,'DV896UUH',1,'draw','{"variant": "draw", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',10,1800000010.25,NULL);
INSERT INTO "tables" VALUES(3,'XMGQT2YN',1,'muggins','{"variant": "muggins", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',14,1800000020.125,NULL);
INSERT INTO "tables" VALUES(4,'APUAXEEU',1,'all-fives','{"variant": "all-fives", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "spinner", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',12,1800000028.875,NULL);
INSERT INTO "tables" VALUES(5,'9Z9TM5KZ',1,'fives-and-threes','{"variant": "fives-and-threes", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives-and-threes", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "nobody", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "exact", "resets": false}',NULL,0,'finished',4,1800000032.5,NULL);
INSERT INTO "tables" VALUES(6,'4G68U4RM',1,'bergen','{"variant": "bergen", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "no-double", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "headers", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',7,1800000038.25,NULL);
INSERT INTO "tables" VALUES(7,'QPQ8YHXN',1,'partnership','{"variant": "partnership", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',8,1800000043.5,NULL);
INSERT INTO "tables" VALUES(8,'ZKGS9H6S',1,'cuban','{"variant": "cuban", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "five-doubles", "lead": "lot", "later_leads": "winner", "lead_after_tie": "other-side", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',11,1800000050.625,NULL);
INSERT INTO "tables" VALUES(9,'E9TMABGN',1,'puerto-rican','{"variant": "puerto-rican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 100, "chuchazo": 100, "prizes": [100, 75, 50, 25], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',11,1800000057.5,NULL);
INSERT INTO "tables" VALUES(10,'6C6CME67',1,'dominican','{"variant": "dominican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 25, "both_out": false, "block_winner": "player", "tied_block": "leader", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 25, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',10,1800000064.375,NULL);
INSERT INTO "tables" VALUES(11,'8HGHS65S',1,'jamaican','{"variant": "jamaican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": true, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": true}',NULL,0,'finished',11,1800000071.75,NULL);
INSERT INTO "tables" VALUES(12,'TV9W93J9',1,'mexican-train','{"variant": "mexican-train", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "trains", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',62,1800000115.25,NULL);
INSERT INTO "tables" VALUES(13,'63UAE2ZT',1,'chicken-foot','{"variant": "chicken-foot", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "feet", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 50, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',57,1800000156.375,NULL);
INSERT INTO "tables" VALUES(14,'R2KVRSEC',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',4,1800000161.625,NULL);
INSERT INTO "tables" VALUES(15,'RNFWKCWQ',2,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',1,1800000267.125,NULL);
INSERT INTO "tables" VALUES(16,'H7Q3UB8S',1,'draw','{"variant": "draw", "players": 3, "teams": false, "max_pip": 6, "hand_size": 5, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": null, "finish": "round", "resets": false}',10,0,'finished',23,1800000475.125,NULL);
INSERT INTO "tables" VALUES(17,'QB5SHH5P',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 10, "rounds": null, "finish": "round", "resets": false}',NULL,0,'finished',3,1800000477.875,NULL);
INSERT INTO "tables" VALUES(18,'WY4NBVU9',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 2, "finish": "round", "resets": false}',NULL,0,'playing',8,1800000485.875,1802592485.875);
INSERT INTO "tables" VALUES(19,'QPZMJS4K',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',NULL,0,'waiting',0,1800000486.5,1800086886.5);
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
INSERT INTO "tickets" VALUES(1,'block',0,NULL,1500,'880b99e1251b371621854374b8b8896e766f1d716c24864a30f95359f9e869c5','quick',1800000157.0,1800000157.0,'R2KVRSEC');
INSERT INTO "tickets" VALUES(2,'partnership',1,'BSD2F2P6',1500,'ecfede6af6bc37795d7e61e32759f8393d16db705af52545584473d3b432539a','',1800000487.0,1800000487.0,NULL);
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
',1800000475.625);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_host ON tables (host_id, status);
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
