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
INSERT INTO "events" VALUES(1,0,'open',1800000000.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "block"}, "1": {"bot": "easy"}}, "secret": "81c585493fb9601f64b092a1a5c782460c0819bcb6da003c2b2416dbfc56048e", "deal": {"hands": [["6-6", "6-5", "4-3"], ["2-0", "4-0", "5-4"]], "rest": ["3-0", "1-1", "1-0", "5-0", "2-1", "5-2", "3-3", "6-3", "6-1", "4-1", "2-2", "4-2", "5-1", "5-3", "0-0", "3-2", "5-5", "6-2", "6-4", "6-0", "4-4", "3-1"], "lot": 0}, "next_secret": "7288f794005ab842b1b423a36a7ad3806ae1518fce637f240eb3087c1d3ed7c1"}');
INSERT INTO "events" VALUES(1,1,'action',1800000001.625,0,'6-6','move-0',NULL);
INSERT INTO "events" VALUES(1,2,'action',1800000002.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(1,3,'action',1800000003.0,0,'6-5@A','move-1',NULL);
INSERT INTO "events" VALUES(1,4,'action',1800000003.625,1,'5-4@A',NULL,NULL);
INSERT INTO "events" VALUES(1,5,'action',1800000004.375,0,'4-3@A','move-2',NULL);
INSERT INTO "events" VALUES(2,0,'open',1800000005.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "draw"}, "1": {"bot": "easy"}}, "secret": "9de7d616a3046aa8719a1cfd5a5bb1b187cdd2df69c39c57ef867cc4ceb0c42a", "deal": {"hands": [["5-5", "5-3", "4-1"], ["3-3", "2-2", "5-0"]], "rest": ["6-2", "1-1", "6-1", "4-0", "5-2", "6-6", "5-1", "3-2", "2-1", "6-5", "1-0", "6-0", "2-0", "6-3", "4-4", "4-2", "3-1", "0-0", "5-4", "3-0", "6-4", "4-3"], "lot": 0}, "next_secret": "0a9ce073bdef44e58e43c1c1c5d488d8a9198bd258a1c77481a23e3678c62ffd"}');
INSERT INTO "events" VALUES(2,1,'action',1800000005.75,0,'5-5','move-3',NULL);
INSERT INTO "events" VALUES(2,2,'action',1800000006.375,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(2,3,'action',1800000007.125,0,'5-3@B','move-4',NULL);
INSERT INTO "events" VALUES(2,4,'action',1800000007.75,1,'3-3@B',NULL,NULL);
INSERT INTO "events" VALUES(2,5,'action',1800000008.5,0,'draw','move-5',NULL);
INSERT INTO "events" VALUES(2,6,'action',1800000009.25,0,'draw','move-6',NULL);
INSERT INTO "events" VALUES(2,7,'action',1800000010.0,0,'draw','move-7',NULL);
INSERT INTO "events" VALUES(2,8,'action',1800000010.75,0,'draw','move-8',NULL);
INSERT INTO "events" VALUES(2,9,'action',1800000011.5,0,'4-0@A','move-9',NULL);
INSERT INTO "events" VALUES(2,10,'action',1800000012.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,11,'action',1800000012.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,12,'action',1800000013.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,13,'action',1800000013.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,14,'action',1800000013.875,1,'3-2@B',NULL,NULL);
INSERT INTO "events" VALUES(2,15,'action',1800000014.625,0,'4-1@A','move-10',NULL);
INSERT INTO "events" VALUES(2,16,'action',1800000015.5,1,'2-2@B',NULL,NULL);
INSERT INTO "events" VALUES(2,17,'action',1800000016.25,0,'1-1@A','move-11',NULL);
INSERT INTO "events" VALUES(2,18,'action',1800000017.125,1,'5-2@B',NULL,NULL);
INSERT INTO "events" VALUES(2,19,'action',1800000017.875,0,'6-1@A','move-12',NULL);
INSERT INTO "events" VALUES(2,20,'action',1800000018.75,1,'6-6@A',NULL,NULL);
INSERT INTO "events" VALUES(2,21,'action',1800000019.5,0,'6-2@A','move-13',NULL);
INSERT INTO "events" VALUES(3,0,'open',1800000020.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "muggins"}, "1": {"bot": "easy"}}, "secret": "f935c3d005485f49cad14f4ce6870a474a88b21a3684683fdf9aa320eeef9a66", "deal": {"hands": [["0-0", "4-3", "4-4"], ["2-0", "3-3", "3-1"]], "rest": ["5-0", "6-1", "6-6", "2-1", "1-0", "1-1", "5-4", "6-2", "6-4", "5-2", "3-2", "2-2", "4-1", "3-0", "6-0", "4-2", "6-5", "4-0", "5-5", "5-3", "5-1", "6-3"], "lot": 0}, "next_secret": "ebb756a420f1d9c3b9668312bbc49721196633b4d93a42a2fe64755457e9660b"}');
INSERT INTO "events" VALUES(3,1,'action',1800000020.875,0,'0-0','move-14',NULL);
INSERT INTO "events" VALUES(3,2,'action',1800000021.5,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(3,3,'action',1800000022.25,0,'draw','move-15',NULL);
INSERT INTO "events" VALUES(3,4,'action',1800000023.0,0,'5-0@B','move-16',NULL);
INSERT INTO "events" VALUES(3,5,'action',1800000023.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,6,'action',1800000024.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,7,'action',1800000024.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,8,'action',1800000025.0,1,'2-1@A',NULL,NULL);
INSERT INTO "events" VALUES(3,9,'action',1800000025.75,0,'draw','move-17',NULL);
INSERT INTO "events" VALUES(3,10,'action',1800000026.5,0,'1-0@A','move-18',NULL);
INSERT INTO "events" VALUES(3,11,'action',1800000027.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,12,'action',1800000027.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,13,'action',1800000028.125,1,'5-4@B',NULL,NULL);
INSERT INTO "events" VALUES(3,14,'action',1800000028.875,0,'4-3@B','move-19',NULL);
INSERT INTO "events" VALUES(3,15,'action',1800000029.75,1,'3-3@B',NULL,NULL);
INSERT INTO "events" VALUES(3,16,'action',1800000030.5,0,'draw','move-20',NULL);
INSERT INTO "events" VALUES(3,17,'action',1800000031.25,0,'draw','move-21',NULL);
INSERT INTO "events" VALUES(3,18,'action',1800000032.0,0,'draw','move-22',NULL);
INSERT INTO "events" VALUES(3,19,'action',1800000032.75,0,'draw','move-23',NULL);
INSERT INTO "events" VALUES(3,20,'action',1800000033.5,0,'3-2@B','move-24',NULL);
INSERT INTO "events" VALUES(3,21,'action',1800000034.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,22,'action',1800000034.5,1,'2-2@B',NULL,NULL);
INSERT INTO "events" VALUES(3,23,'action',1800000035.5,0,'6-2@B','move-25',NULL);
INSERT INTO "events" VALUES(3,24,'action',1800000036.375,1,'6-6@B',NULL,NULL);
INSERT INTO "events" VALUES(3,25,'action',1800000037.125,0,'6-4@B','move-26',NULL);
INSERT INTO "events" VALUES(3,26,'action',1800000037.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,27,'action',1800000038.125,1,'4-1@B',NULL,NULL);
INSERT INTO "events" VALUES(3,28,'action',1800000039.125,0,'draw','move-27',NULL);
INSERT INTO "events" VALUES(3,29,'action',1800000039.875,0,'3-0@A','move-28',NULL);
INSERT INTO "events" VALUES(3,30,'action',1800000040.75,1,'1-1@B',NULL,NULL);
INSERT INTO "events" VALUES(3,31,'action',1800000041.5,0,'draw','move-29',NULL);
INSERT INTO "events" VALUES(3,32,'action',1800000042.25,0,'draw','move-30',NULL);
INSERT INTO "events" VALUES(3,33,'action',1800000043.0,0,'draw','move-31',NULL);
INSERT INTO "events" VALUES(3,34,'action',1800000043.75,0,'draw','move-32',NULL);
INSERT INTO "events" VALUES(3,35,'action',1800000044.5,0,'draw','move-33',NULL);
INSERT INTO "events" VALUES(3,36,'action',1800000045.25,0,'draw','move-34',NULL);
INSERT INTO "events" VALUES(3,37,'action',1800000046.0,0,'5-3@A','move-35',NULL);
INSERT INTO "events" VALUES(3,38,'action',1800000046.625,1,'6-1@B',NULL,NULL);
INSERT INTO "events" VALUES(3,39,'action',1800000047.375,0,'5-2@A','move-36',NULL);
INSERT INTO "events" VALUES(3,40,'action',1800000048.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,41,'action',1800000048.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,42,'action',1800000049.0,1,'6-3@B',NULL,NULL);
INSERT INTO "events" VALUES(3,43,'action',1800000049.75,0,'4-2@A','move-37',NULL);
INSERT INTO "events" VALUES(3,44,'action',1800000050.375,1,'3-1@B',NULL,NULL);
INSERT INTO "events" VALUES(3,45,'action',1800000051.125,0,'4-4@A','move-38',NULL);
INSERT INTO "events" VALUES(3,46,'action',1800000051.75,1,'5-1@B',NULL,NULL);
INSERT INTO "events" VALUES(4,0,'open',1800000052.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "all-fives"}, "1": {"bot": "easy"}}, "secret": "a1eef7be22a9199cb55292d441544234085f737c1e9d9ea8ecfa6970d3d5df11", "deal": {"hands": [["3-1", "2-0", "4-2"], ["6-1", "5-5", "1-0"]], "rest": ["6-6", "6-4", "5-2", "4-3", "2-2", "5-0", "6-5", "6-3", "4-4", "6-2", "4-1", "5-4", "5-3", "6-0", "5-1", "4-0", "2-1", "3-0", "1-1", "0-0", "3-2", "3-3"], "lot": 0}, "next_secret": "28df1230b88a167061c1388ea1a6e29895211232656903117cb0a0227c564259"}');
INSERT INTO "events" VALUES(4,1,'action',1800000053.0,0,'3-1','move-39',NULL);
INSERT INTO "events" VALUES(4,2,'action',1800000053.875,1,'1-0@B',NULL,NULL);
INSERT INTO "events" VALUES(4,3,'action',1800000054.625,0,'2-0@B','move-40',NULL);
INSERT INTO "events" VALUES(4,4,'action',1800000055.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,5,'action',1800000055.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,6,'action',1800000056.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,7,'action',1800000056.625,1,'5-2@B',NULL,NULL);
INSERT INTO "events" VALUES(4,8,'action',1800000057.375,0,'draw','move-41',NULL);
INSERT INTO "events" VALUES(4,9,'action',1800000058.125,0,'4-3@A','move-42',NULL);
INSERT INTO "events" VALUES(4,10,'action',1800000059.0,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(4,11,'action',1800000059.75,0,'draw','move-43',NULL);
INSERT INTO "events" VALUES(4,12,'action',1800000060.5,0,'draw','move-44',NULL);
INSERT INTO "events" VALUES(4,13,'action',1800000061.25,0,'5-0@B','move-45',NULL);
INSERT INTO "events" VALUES(4,14,'action',1800000061.875,1,'6-6@A',NULL,NULL);
INSERT INTO "events" VALUES(4,15,'action',1800000062.625,0,'draw','move-46',NULL);
INSERT INTO "events" VALUES(4,16,'action',1800000063.375,0,'6-5@A','move-47',NULL);
INSERT INTO "events" VALUES(4,17,'action',1800000064.25,1,'5-5@A',NULL,NULL);
INSERT INTO "events" VALUES(4,18,'action',1800000065.0,0,'draw','move-48',NULL);
INSERT INTO "events" VALUES(4,19,'action',1800000065.75,0,'6-3@C','move-49',NULL);
INSERT INTO "events" VALUES(4,20,'action',1800000066.375,1,'6-1@D',NULL,NULL);
INSERT INTO "events" VALUES(5,0,'open',1800000066.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "fives-and-threes"}, "1": {"bot": "easy"}}, "secret": "71706194d0cc63ba9d587ef9eddb89c0d7576ce00358826d05cba5024b95484b", "deal": {"hands": [["4-4", "5-1", "6-5"], ["3-0", "5-0", "4-3"]], "rest": ["3-2", "3-3", "5-3", "5-2", "4-1", "1-0", "2-0", "2-1", "6-6", "1-1", "6-2", "2-2", "6-3", "6-0", "4-2", "3-1", "6-1", "5-5", "0-0", "6-4", "5-4", "4-0"], "lot": 0}, "next_secret": "8e5dfc6ab9258de4c3af137bb9a5dd4d7b22a9801146fb53a3e4b82d239399e7"}');
INSERT INTO "events" VALUES(5,1,'action',1800000067.625,0,'4-4','move-50',NULL);
INSERT INTO "events" VALUES(5,2,'action',1800000068.25,1,'4-3@A',NULL,NULL);
INSERT INTO "events" VALUES(5,3,'action',1800000069.0,0,'pass','move-51',NULL);
INSERT INTO "events" VALUES(5,4,'action',1800000069.625,1,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(5,5,'action',1800000070.375,0,'pass','move-52',NULL);
INSERT INTO "events" VALUES(5,6,'action',1800000071.0,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,0,'open',1800000071.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "bergen"}, "1": {"bot": "easy"}}, "secret": "069be7674918bbb29be4c6e2db21fd5302332df3f39d6cf6324a3433a9f53b3f", "deal": {"hands": [["3-0", "1-1", "4-0"], ["0-0", "3-3", "6-4"]], "rest": ["6-6", "4-4", "2-2", "5-1", "1-0", "6-2", "5-2", "4-3", "6-5", "5-5", "4-2", "3-1", "5-0", "2-1", "3-2", "2-0", "5-4", "6-0", "4-1", "6-1", "5-3", "6-3"], "lot": 0}, "next_secret": "babe58b89d386bb4479ea4ccb6d9c555ca55b69dc0b0d0fe309784218d7095f5"}');
INSERT INTO "events" VALUES(6,1,'action',1800000072.125,1,'3-3',NULL,NULL);
INSERT INTO "events" VALUES(6,2,'action',1800000072.875,0,'3-0@A','move-53',NULL);
INSERT INTO "events" VALUES(6,3,'action',1800000073.5,1,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,4,'action',1800000074.25,0,'4-0@A','move-54',NULL);
INSERT INTO "events" VALUES(6,5,'action',1800000074.875,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(7,0,'open',1800000075.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "partnership"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "0ecdffc6118a4a4fb34e4916456d6e21866d3c368265d2ffaae9231ce993b310", "deal": {"hands": [["3-0", "3-1", "4-2"], ["0-0", "3-2", "6-1"], ["4-3", "4-0", "2-2"], ["5-2", "2-0", "5-1"]], "rest": ["1-1", "6-6", "5-0", "1-0", "5-3", "6-4", "2-1", "6-2", "6-3", "6-5", "6-0", "3-3", "5-4", "4-1", "5-5", "4-4"], "lot": 3}, "next_secret": "488149fa271cc33f65b9fff6b3aa8875cbdc142662f108f67df9bd1b7f33c5af"}');
INSERT INTO "events" VALUES(7,1,'action',1800000076.0,2,'2-2',NULL,NULL);
INSERT INTO "events" VALUES(7,2,'action',1800000076.625,3,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(7,3,'action',1800000077.375,0,'4-2@B','move-55',NULL);
INSERT INTO "events" VALUES(7,4,'action',1800000078.0,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,5,'action',1800000078.625,2,'4-0@B',NULL,NULL);
INSERT INTO "events" VALUES(7,6,'action',1800000079.0,3,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(7,7,'action',1800000079.75,0,'3-1@A','move-56',NULL);
INSERT INTO "events" VALUES(7,8,'action',1800000080.625,1,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(7,9,'action',1800000081.0,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,10,'action',1800000081.625,3,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,0,'open',1800000082.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "cuban"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "5665bca0aabdd11590e3b228a75f1196b29acc904a7311ddaa395c707f0832ff", "deal": {"hands": [["4-4", "5-2", "2-1"], ["6-3", "5-5", "1-1"], ["6-6", "4-0", "2-2"], ["5-0", "6-5", "4-1"]], "rest": ["6-4", "4-2", "5-1", "3-3", "5-4", "6-2", "6-0", "3-0", "5-3", "6-1", "2-0", "4-3", "3-1", "3-2", "1-0", "0-0"], "lot": 3}, "next_secret": "d5298c6039cde8f75755528a675bfad50ab139bfd6d153f7996c8ae3bdb07274"}');
INSERT INTO "events" VALUES(8,1,'action',1800000083.0,3,'6-5',NULL,NULL);
INSERT INTO "events" VALUES(8,2,'action',1800000083.75,0,'5-2@B','move-57',NULL);
INSERT INTO "events" VALUES(8,3,'action',1800000084.375,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(8,4,'action',1800000084.75,2,'2-2@B',NULL,NULL);
INSERT INTO "events" VALUES(8,5,'action',1800000085.375,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,6,'action',1800000086.125,0,'2-1@B','move-58',NULL);
INSERT INTO "events" VALUES(8,7,'action',1800000086.75,1,'1-1@B',NULL,NULL);
INSERT INTO "events" VALUES(8,8,'action',1800000087.125,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,9,'action',1800000087.75,3,'4-1@B',NULL,NULL);
INSERT INTO "events" VALUES(8,10,'action',1800000088.5,0,'4-4@B','move-59',NULL);
INSERT INTO "events" VALUES(9,0,'open',1800000089.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "puerto-rican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "6b42fbaaf637dbe1bf342e6844ae1d9b1251fdcb9a18219bd138376016a038ba", "deal": {"hands": [["5-0", "1-0", "5-4"], ["3-2", "6-2", "5-2"], ["3-3", "3-1", "4-4"], ["4-3", "3-0", "5-5"]], "rest": ["6-6", "4-0", "5-1", "4-1", "2-2", "6-0", "2-1", "6-3", "5-3", "2-0", "6-4", "4-2", "6-1", "0-0", "1-1", "6-5"], "lot": 2}, "next_secret": "5c7003c453d3f53998c57d15c20692b7302f4f40ab831cbcb0f9c6476c9ff4b5"}');
INSERT INTO "events" VALUES(9,1,'action',1800000089.75,3,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(9,2,'action',1800000090.5,0,'5-0@A','move-60',NULL);
INSERT INTO "events" VALUES(9,3,'action',1800000091.125,1,'5-2@B',NULL,NULL);
INSERT INTO "events" VALUES(9,4,'action',1800000091.5,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,5,'action',1800000092.125,3,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(9,6,'action',1800000092.875,0,'pass','move-61',NULL);
INSERT INTO "events" VALUES(9,7,'action',1800000093.5,1,'6-2@B',NULL,NULL);
INSERT INTO "events" VALUES(9,8,'action',1800000094.125,2,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(9,9,'action',1800000094.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,10,'action',1800000095.25,0,'1-0@A','move-62',NULL);
INSERT INTO "events" VALUES(9,11,'action',1800000095.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,12,'action',1800000096.25,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,13,'action',1800000096.875,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,14,'action',1800000097.625,0,'pass','move-63',NULL);
INSERT INTO "events" VALUES(10,0,'open',1800000098.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "dominican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "2c0a4394f8228c46920e10a5f6226311fc1fdeb7f3f53d82b610126e33bd023d", "deal": {"hands": [["5-4", "5-1", "6-4"], ["3-1", "5-0", "3-0"], ["5-3", "0-0", "3-3"], ["6-5", "4-2", "5-2"]], "rest": ["6-2", "1-1", "1-0", "6-0", "5-5", "6-3", "6-6", "2-1", "3-2", "4-4", "4-1", "2-2", "4-3", "6-1", "4-0", "2-0"], "lot": 2}, "next_secret": "befb57553a72c7e28be62c99b3323fda3cd1a920fdd057863cdd7aee693ca9a5"}');
INSERT INTO "events" VALUES(10,1,'action',1800000098.875,2,'3-3',NULL,NULL);
INSERT INTO "events" VALUES(10,2,'action',1800000099.25,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,3,'action',1800000100.25,0,'pass','move-64',NULL);
INSERT INTO "events" VALUES(10,4,'action',1800000101.125,1,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,5,'action',1800000101.5,2,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(10,6,'action',1800000101.875,3,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(10,7,'action',1800000102.625,0,'6-4@B','move-65',NULL);
INSERT INTO "events" VALUES(10,8,'action',1800000103.25,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,9,'action',1800000103.625,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,10,'action',1800000104.25,3,'4-2@B',NULL,NULL);
INSERT INTO "events" VALUES(10,11,'action',1800000105.0,0,'5-4@A','move-66',NULL);
INSERT INTO "events" VALUES(10,12,'action',1800000105.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,13,'action',1800000106.0,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,14,'action',1800000106.625,3,'5-2@B',NULL,NULL);
INSERT INTO "events" VALUES(11,0,'open',1800000107.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "jamaican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "3ad37a601cf7f7252a3f270641bd5f38e59cdd3a01da668416c5362a76bc27e0", "deal": {"hands": [["5-3", "6-4", "2-2"], ["3-0", "3-3", "1-0"], ["1-1", "5-0", "2-0"], ["3-1", "0-0", "5-5"]], "rest": ["6-6", "2-1", "4-3", "6-0", "6-1", "5-2", "4-0", "4-1", "5-4", "6-3", "6-5", "4-4", "6-2", "5-1", "3-2", "4-2"], "lot": 0}, "next_secret": "e2e23e7475a83d8bc8814e0aad129e87a186039e84e4a858a82b3bc0a9dc0883"}');
INSERT INTO "events" VALUES(11,1,'action',1800000107.75,3,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(11,2,'action',1800000108.5,0,'5-3@A','move-67',NULL);
INSERT INTO "events" VALUES(11,3,'action',1800000109.375,1,'3-3@A',NULL,NULL);
INSERT INTO "events" VALUES(11,4,'action',1800000109.75,2,'5-0@B',NULL,NULL);
INSERT INTO "events" VALUES(11,5,'action',1800000110.125,3,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(11,6,'action',1800000110.875,0,'pass','move-68',NULL);
INSERT INTO "events" VALUES(11,7,'action',1800000111.75,1,'1-0@A',NULL,NULL);
INSERT INTO "events" VALUES(11,8,'action',1800000112.125,2,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(11,9,'action',1800000112.5,3,'0-0@B',NULL,NULL);
INSERT INTO "events" VALUES(12,0,'open',1800000113.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "mexican-train"}, "1": {"bot": "easy"}}, "secret": "79b043bab57ded8ab31307435f9bb72e8ada6888eac8de608b2805fb5bb58ab5", "deal": {"hands": [["4-2", "5-4", "3-3"], ["2-1", "1-1", "6-4"]], "rest": ["6-3", "2-0", "1-0", "4-0", "5-3", "6-2", "6-0", "6-1", "4-1", "6-5", "0-0", "2-2", "5-1", "4-4", "3-1", "3-0", "5-2", "5-0", "3-2", "4-3", "5-5"], "lot": 1}, "next_secret": "8b42365834c622194b3bc5576ea25a45b1b1f2eee915cc62b8ce061914a131d9"}');
INSERT INTO "events" VALUES(12,1,'action',1800000113.875,1,'6-4@B',NULL,NULL);
INSERT INTO "events" VALUES(12,2,'action',1800000114.625,0,'draw','move-69',NULL);
INSERT INTO "events" VALUES(12,3,'action',1800000115.375,0,'6-3@A','move-70',NULL);
INSERT INTO "events" VALUES(12,4,'action',1800000116.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,5,'action',1800000116.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,6,'action',1800000117.375,0,'3-3@A','move-71',NULL);
INSERT INTO "events" VALUES(12,7,'action',1800000118.125,0,'4-2@B','move-72',NULL);
INSERT INTO "events" VALUES(12,8,'action',1800000118.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,9,'action',1800000119.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,10,'action',1800000120.125,0,'draw','move-73',NULL);
INSERT INTO "events" VALUES(12,11,'action',1800000120.875,0,'pass','move-74',NULL);
INSERT INTO "events" VALUES(12,12,'action',1800000121.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,13,'action',1800000121.875,1,'5-3@A',NULL,NULL);
INSERT INTO "events" VALUES(12,14,'action',1800000122.875,0,'5-4@A','move-75',NULL);
INSERT INTO "events" VALUES(12,15,'action',1800000123.75,1,'2-1@B',NULL,NULL);
INSERT INTO "events" VALUES(12,16,'action',1800000124.5,0,'4-0@A','move-76',NULL);
INSERT INTO "events" VALUES(13,0,'open',1800000125.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "chicken-foot"}, "1": {"bot": "easy"}}, "secret": "1ab39f62d2f38752735f1c7e1d01ce7244a6fa9ba4fd9c0357e623ed44715bd7", "deal": {"hands": [["4-2", "4-0", "6-3"], ["5-5", "2-0", "1-0"]], "rest": ["1-1", "3-2", "6-5", "3-1", "2-2", "3-3", "4-4", "5-2", "6-1", "4-3", "6-0", "5-3", "6-4", "5-1", "6-2", "5-0", "4-1", "3-0", "2-1", "0-0", "5-4"], "lot": 1}, "next_secret": "60240320729764adbe3dfb4c43c2599f5348f5190d521141224425598391b958"}');
INSERT INTO "events" VALUES(13,1,'action',1800000125.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,2,'action',1800000126.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,3,'action',1800000127.125,0,'6-3@A','move-77',NULL);
INSERT INTO "events" VALUES(13,4,'action',1800000127.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,5,'action',1800000128.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,6,'action',1800000129.125,0,'draw','move-78',NULL);
INSERT INTO "events" VALUES(13,7,'action',1800000129.875,0,'6-5@B','move-79',NULL);
INSERT INTO "events" VALUES(13,8,'action',1800000130.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,9,'action',1800000130.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,10,'action',1800000131.875,0,'draw','move-80',NULL);
INSERT INTO "events" VALUES(13,11,'action',1800000132.625,0,'pass','move-81',NULL);
INSERT INTO "events" VALUES(13,12,'action',1800000133.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,13,'action',1800000133.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,14,'action',1800000134.625,0,'draw','move-82',NULL);
INSERT INTO "events" VALUES(13,15,'action',1800000135.375,0,'pass','move-83',NULL);
INSERT INTO "events" VALUES(13,16,'action',1800000136.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,17,'action',1800000136.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,18,'action',1800000137.375,0,'draw','move-84',NULL);
INSERT INTO "events" VALUES(13,19,'action',1800000138.125,0,'6-1@C','move-85',NULL);
INSERT INTO "events" VALUES(13,20,'action',1800000138.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,21,'action',1800000139.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,22,'action',1800000140.125,0,'draw','move-86',NULL);
INSERT INTO "events" VALUES(13,23,'action',1800000140.875,0,'6-0@D','move-87',NULL);
INSERT INTO "events" VALUES(13,24,'action',1800000141.5,1,'1-0@D',NULL,NULL);
INSERT INTO "events" VALUES(13,25,'action',1800000142.25,0,'draw','move-88',NULL);
INSERT INTO "events" VALUES(13,26,'action',1800000143.0,0,'5-3@A','move-89',NULL);
INSERT INTO "events" VALUES(13,27,'action',1800000143.875,1,'5-5@A',NULL,NULL);
INSERT INTO "events" VALUES(13,28,'action',1800000144.625,0,'draw','move-90',NULL);
INSERT INTO "events" VALUES(13,29,'action',1800000145.375,0,'pass','move-91',NULL);
INSERT INTO "events" VALUES(13,30,'action',1800000146.0,1,'5-2@E',NULL,NULL);
INSERT INTO "events" VALUES(13,31,'action',1800000146.75,0,'draw','move-92',NULL);
INSERT INTO "events" VALUES(13,32,'action',1800000147.5,0,'5-1@F','move-93',NULL);
INSERT INTO "events" VALUES(13,33,'action',1800000148.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,34,'action',1800000148.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,35,'action',1800000149.5,0,'draw','move-94',NULL);
INSERT INTO "events" VALUES(13,36,'action',1800000150.25,0,'5-0@G','move-95',NULL);
INSERT INTO "events" VALUES(13,37,'action',1800000151.125,1,'3-2@E',NULL,NULL);
INSERT INTO "events" VALUES(13,38,'action',1800000151.875,0,'4-0@G','move-96',NULL);
INSERT INTO "events" VALUES(13,39,'action',1800000152.75,1,'3-3@E',NULL,NULL);
INSERT INTO "events" VALUES(13,40,'action',1800000153.5,0,'draw','move-97',NULL);
INSERT INTO "events" VALUES(13,41,'action',1800000154.25,0,'pass','move-98',NULL);
INSERT INTO "events" VALUES(13,42,'action',1800000155.125,1,'3-1@H',NULL,NULL);
INSERT INTO "events" VALUES(13,43,'action',1800000155.875,0,'draw','move-99',NULL);
INSERT INTO "events" VALUES(13,44,'action',1800000156.625,0,'3-0@I','move-100',NULL);
INSERT INTO "events" VALUES(13,45,'action',1800000157.25,1,'4-3@J',NULL,NULL);
INSERT INTO "events" VALUES(13,46,'action',1800000158.0,0,'4-1@C','move-101',NULL);
INSERT INTO "events" VALUES(13,47,'action',1800000158.625,1,'1-1@D',NULL,NULL);
INSERT INTO "events" VALUES(13,48,'action',1800000159.375,0,'draw','move-102',NULL);
INSERT INTO "events" VALUES(13,49,'action',1800000160.125,0,'2-1@K','move-103',NULL);
INSERT INTO "events" VALUES(13,50,'action',1800000161.0,1,'6-2@K',NULL,NULL);
INSERT INTO "events" VALUES(13,51,'action',1800000161.75,0,'4-2@C','move-104',NULL);
INSERT INTO "events" VALUES(13,52,'action',1800000162.625,1,'2-0@C',NULL,NULL);
INSERT INTO "events" VALUES(14,0,'open',1800000163.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "quick"}, "1": {"player": 2, "entropy": "quick"}}, "secret": "9301f94f6a9b405fccff49ac80d9c26dd96f5b499d0be745ff282d274cab9b02+8dd83637587bf205b0903f6e4dd41df2e7c6cd941834ae9a48c855de05a443e6", "deal": {"hands": [["2-0", "5-5", "4-4", "3-2", "4-1", "0-0", "5-3"], ["5-0", "1-0", "6-5", "4-3", "6-3", "6-4", "3-3"]], "rest": ["6-6", "1-1", "3-1", "2-1", "6-2", "6-0", "2-2", "4-0", "3-0", "5-1", "4-2", "6-1", "5-2", "5-4"], "lot": 0}, "next_secret": "c6914f4904169a0b0fad453504b564d5c85232a1f7eff7c0741ea9d1dd6f1b84"}');
INSERT INTO "events" VALUES(14,1,'action',1800000164.625,0,'5-5','move-105',NULL);
INSERT INTO "events" VALUES(14,2,'action',1800000165.625,1,'5-0@A','move-106',NULL);
INSERT INTO "events" VALUES(14,3,'forfeit',1800000167.125,1,NULL,NULL,'{"why": "resigned", "ratings": [[1605, 105], [1395, -105]]}');
INSERT INTO "events" VALUES(14,4,'rematch',1800000167.75,1,NULL,NULL,'{"code": "D5AS5EGP"}');
INSERT INTO "events" VALUES(15,0,'open',1800000167.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "reserved": true}, "1": {"player": 2, "entropy": ""}}, "secret": "c6914f4904169a0b0fad453504b564d5c85232a1f7eff7c0741ea9d1dd6f1b84"}');
INSERT INTO "events" VALUES(15,1,'close',1800000272.25,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES(16,0,'open',1800000168.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}, "2": {}}, "secret": "dc8e8972aba9e77f4941226c2af7a9caa362e1addfd3daa89b46c6f780531f7a"}');
INSERT INTO "events" VALUES(16,1,'sit',1800000168.875,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,2,'stand',1800000169.375,1,NULL,NULL,'{"seats": {"1": {}}}');
INSERT INTO "events" VALUES(16,3,'sit',1800000169.875,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,4,'seat',1800000170.375,NULL,NULL,NULL,'{"seats": {"2": {"bot": "easy"}}, "deal": {"hands": [["6-6", "3-0", "5-4", "5-3", "4-0"], ["3-3", "5-2", "6-3", "5-0", "5-5"], ["4-3", "0-0", "3-1", "6-1", "6-4"]], "rest": ["6-0", "4-4", "6-2", "4-1", "3-2", "6-5", "1-1", "4-2", "2-1", "5-1", "1-0", "2-2", "2-0"], "lot": 1}, "next_secret": "ba1bdfcafaa82d7463e9718d0c4ae5f6112248294174eb068579b0e926a0b8b1"}');
INSERT INTO "events" VALUES(16,5,'forfeit',1800000171.0,1,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(16,6,'timeout',1800000272.75,0,'6-6',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,7,'action',1800000273.25,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(16,8,'action',1800000273.625,2,'6-4@B',NULL,NULL);
INSERT INTO "events" VALUES(16,9,'timeout',1800000374.875,0,'5-4@B',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,10,'action',1800000375.25,1,'5-5@B',NULL,NULL);
INSERT INTO "events" VALUES(16,11,'action',1800000375.625,2,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(16,12,'forfeit',1800000476.875,0,NULL,NULL,'{"why": "timeouts"}');
INSERT INTO "events" VALUES(17,0,'open',1800000477.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {"bot": "hard"}}, "secret": "6acfd14883d88f4d592ad1cd3deee40a7531eb3eb9c15e48cca311e69aeadaf7", "preface": {"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-6", "3-1", "1-0"], ["6-3", "5-4", "2-2"]], "rest": ["5-1", "4-2", "3-0", "1-1", "2-1", "6-0", "4-4", "6-1", "5-5", "3-2", "0-0", "6-2", "4-1", "4-0", "5-0", "6-5", "6-4", "5-2", "5-3", "4-3", "3-3", "2-0"], "lot": 0}, "actions": ["6-6", "6-3@A"]}}');
INSERT INTO "events" VALUES(17,1,'action',1800000478.25,0,'3-1@A','move-107',NULL);
INSERT INTO "events" VALUES(17,2,'action',1800000478.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(17,3,'action',1800000479.625,0,'1-0@A','move-108',NULL);
INSERT INTO "events" VALUES(18,0,'open',1800000480.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}}, "secret": "a1ba551d2457565deab8e38b80b748137b00ac37b894bdf548011c5f96f327c7"}');
INSERT INTO "events" VALUES(18,1,'sit',1800000481.25,1,NULL,NULL,'{"seats": {"1": {"player": 2, "entropy": ""}}, "deal": {"hands": [["2-1", "6-6", "5-0"], ["5-2", "5-1", "4-0"]], "rest": ["1-0", "6-3", "5-3", "4-3", "2-0", "3-0", "6-0", "0-0", "5-5", "4-4", "3-3", "6-2", "6-5", "6-1", "3-2", "4-2", "6-4", "2-2", "5-4", "3-1", "4-1", "1-1"], "lot": 0}, "next_secret": "2bf1e85af9aaae313dc8b7d1d955e908fd593b56cfa358bdd2ef98fdf358a7f1"}');
INSERT INTO "events" VALUES(18,2,'action',1800000482.0,0,'6-6','move-109',NULL);
INSERT INTO "events" VALUES(18,3,'action',1800000483.0,1,'pass','move-110',NULL);
INSERT INTO "events" VALUES(18,4,'action',1800000483.75,0,'pass','move-111','{"deal": {"hands": [["3-3", "1-0", "5-3"], ["2-2", "6-5", "4-2"]], "rest": ["6-3", "6-2", "0-0", "5-0", "3-0", "5-4", "4-0", "4-3", "5-1", "6-1", "4-4", "1-1", "2-0", "6-0", "4-1", "5-2", "2-1", "6-4", "3-2", "6-6", "3-1", "5-5"], "lot": 0}, "next_secret": "3648d46bc4cd201eab723ba2223096720ed892709dac399c76e3da3451a68cf7"}');
INSERT INTO "events" VALUES(19,0,'open',1800000484.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "waiting"}, "1": {}}, "secret": "6fc7d9f4a01f9a8b28896c61b09d04b34afd22ec77698ec5f1a99d02b0655e03"}');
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
INSERT INTO "messages" VALUES(1,14,1,0,'¡Capicúa! ''ñ'' 🁫',NULL,1800000166.5);
INSERT INTO "messages" VALUES(2,14,2,1,NULL,'good-game',1800000166.875);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	username TEXT, 
	password_hash TEXT, 
	banned BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT uq_players_username UNIQUE (username)
);
INSERT INTO "players" VALUES(1,'Ana','ana','$argon2id$v=19$m=8,t=1,p=1$zczsq3BE8Ho$+WVeAA',0,1800000000.375);
INSERT INTO "players" VALUES(2,'Beto',NULL,NULL,0,1800000000.5);
INSERT INTO "players" VALUES(3,'',NULL,NULL,0,0.0);
INSERT INTO "players" VALUES(4,'Dani','dani','$argon2id$v=19$m=8,t=1,p=1$nmawDKZ6qKo$ij/hoA',1,1800000000.75);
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
INSERT INTO "reviews" VALUES('V2ZD9R35',1,0,0,1800000485.375);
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
INSERT INTO "seats" VALUES(1,0,0,1,NULL,1800000004.375,'win',NULL,6,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(1,1,1,NULL,'easy',1800000004.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,0,1,NULL,1800000019.5,'win',NULL,6,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1,NULL,'easy',1800000019.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,0,1,NULL,1800000051.75,'loss',NULL,5,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,1,NULL,'easy',1800000051.75,'win',NULL,45,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,0,1,NULL,1800000066.375,'loss',NULL,10,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,1,NULL,'easy',1800000066.375,'win',NULL,20,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,0,1,NULL,1800000071.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,1,NULL,'easy',1800000071.0,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,0,1,NULL,1800000074.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,1,NULL,'easy',1800000074.875,'win',NULL,3,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,0,1,NULL,1800000081.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,1,1,NULL,'easy',1800000081.625,'win',NULL,10,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,0,NULL,'easy',1800000081.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,3,1,NULL,'easy',1800000081.625,'win',NULL,10,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,0,0,1,NULL,1800000088.5,'win',NULL,15,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,1,1,NULL,'easy',1800000088.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,2,0,NULL,'easy',1800000088.5,'win',NULL,15,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,3,1,NULL,'easy',1800000088.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,0,0,1,NULL,1800000097.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,1,1,NULL,'easy',1800000097.625,'win',NULL,35,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,2,0,NULL,'easy',1800000097.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,3,1,NULL,'easy',1800000097.625,'win',NULL,35,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,0,0,1,NULL,1800000106.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,1,1,NULL,'easy',1800000106.625,'win',NULL,10,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,2,0,NULL,'easy',1800000106.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,3,1,NULL,'easy',1800000106.625,'win',NULL,10,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,0,0,1,NULL,1800000112.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,1,1,NULL,'easy',1800000112.5,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,2,0,NULL,'easy',1800000112.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,3,1,NULL,'easy',1800000112.5,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,0,0,1,NULL,1800000124.5,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,1,1,NULL,'easy',1800000124.5,'loss',NULL,5,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,0,0,1,NULL,1800000162.625,'loss',NULL,22,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,1,1,NULL,'easy',1800000162.625,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(14,0,0,1,NULL,1800000167.125,'win',NULL,0,0,0,1605,105);
INSERT INTO "seats" VALUES(14,1,1,2,NULL,1800000167.125,'loss','resigned',0,0,0,1395,-105);
INSERT INTO "seats" VALUES(15,0,0,NULL,NULL,1800000272.25,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(15,1,1,2,NULL,1800000272.25,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,0,0,1,NULL,1800000476.875,'loss','timeouts',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,1,1,3,NULL,1800000171.0,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,2,2,NULL,'easy',1800000476.875,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(17,0,0,1,NULL,1800000479.625,'win',NULL,13,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(17,1,1,NULL,'hard',1800000479.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,1,1,2,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,1,1,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('c02c04dfca3326fb',1800000485.25);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('4b85cb9a6260190dca3543892c8f767afdfe078715e32f8df06702b230b75815',1,'2b0699c8a9dfa1d61191f9444dd9b25a911968b133e533b0ced5548c6605972c',1800000000.375);
INSERT INTO "sessions" VALUES('dfd56738faa915f87b956e826a258d54d8542211f7488a803d806fd70fee3a2f',2,'cb5686f156836c75c9f2947f1ada356be3bec7946d2f2336f4e154c11d75cfae',1800000000.5);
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
INSERT INTO "tables" VALUES(1,'VKBSQ8TZ',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',5,1800000004.375,NULL);
INSERT INTO "tables" VALUES(2,'RRXKNJMY',1,'draw','{"variant": "draw", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',21,1800000019.5,NULL);
INSERT INTO "tables" VALUES(3,'ZKXY7YK7',1,'muggins','{"variant": "muggins", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',46,1800000051.75,NULL);
INSERT INTO "tables" VALUES(4,'85KRJKGX',1,'all-fives','{"variant": "all-fives", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "spinner", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',20,1800000066.375,NULL);
INSERT INTO "tables" VALUES(5,'34U4S423',1,'fives-and-threes','{"variant": "fives-and-threes", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives-and-threes", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "nobody", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "exact", "resets": false}',NULL,0,'finished',6,1800000071.0,NULL);
INSERT INTO "tables" VALUES(6,'K8WXUJHS',1,'bergen','{"variant": "bergen", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "no-double", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "headers", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',5,1800000074.875,NULL);
INSERT INTO "tables" VALUES(7,'48AGY572',1,'partnership','{"variant": "partnership", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',10,1800000081.625,NULL);
INSERT INTO "tables" VALUES(8,'R3P2TUNP',1,'cuban','{"variant": "cuban", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "five-doubles", "lead": "lot", "later_leads": "winner", "lead_after_tie": "other-side", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',10,1800000088.5,NULL);
INSERT INTO "tables" VALUES(9,'C773J8CW',1,'puerto-rican','{"variant": "puerto-rican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 100, "chuchazo": 100, "prizes": [100, 75, 50, 25], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',14,1800000097.625,NULL);
INSERT INTO "tables" VALUES(10,'69Y5YYZZ',1,'dominican','{"variant": "dominican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 25, "both_out": false, "block_winner": "player", "tied_block": "leader", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 25, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',14,1800000106.625,NULL);
INSERT INTO "tables" VALUES(11,'Z299RYUU',1,'jamaican','{"variant": "jamaican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": true, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": true}',NULL,0,'finished',9,1800000112.5,NULL);
INSERT INTO "tables" VALUES(12,'AKUAM7S9',1,'mexican-train','{"variant": "mexican-train", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "trains", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',16,1800000124.5,NULL);
INSERT INTO "tables" VALUES(13,'BHACZWRK',1,'chicken-foot','{"variant": "chicken-foot", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "feet", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 50, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',52,1800000162.625,NULL);
INSERT INTO "tables" VALUES(14,'2HFRKXGD',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',4,1800000167.75,NULL);
INSERT INTO "tables" VALUES(15,'D5AS5EGP',2,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',1,1800000272.25,NULL);
INSERT INTO "tables" VALUES(16,'QBGDEFP8',1,'draw','{"variant": "draw", "players": 3, "teams": false, "max_pip": 6, "hand_size": 5, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": null, "finish": "round", "resets": false}',10,0,'finished',12,1800000476.875,NULL);
INSERT INTO "tables" VALUES(17,'CTMST9U6',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 10, "rounds": null, "finish": "round", "resets": false}',NULL,0,'finished',3,1800000479.625,NULL);
INSERT INTO "tables" VALUES(18,'V2ZD9R35',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 2, "finish": "round", "resets": false}',NULL,0,'playing',4,1800000483.75,1802592483.75);
INSERT INTO "tables" VALUES(19,'98527DVQ',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',NULL,0,'waiting',0,1800000484.375,1800086884.375);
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
INSERT INTO "tickets" VALUES(1,'block',0,NULL,1500,'9301f94f6a9b405fccff49ac80d9c26dd96f5b499d0be745ff282d274cab9b02','quick',1800000163.125,1800000163.125,'2HFRKXGD');
INSERT INTO "tickets" VALUES(2,'partnership',1,'Z9Q3ES8J',1500,'cd8bd4ad2d8c7a1f71d780326e381be915eca29735b2adbc38ab94bbac1d712a','',1800000484.875,1800000484.875,NULL);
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
',1800000477.375);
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
