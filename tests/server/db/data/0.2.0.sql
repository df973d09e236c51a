BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE blocks (
	player_id INTEGER NOT NULL, 
	blocked_id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_blocks PRIMARY KEY (player_id, blocked_id), 
	CONSTRAINT fk_blocks_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_blocks_blocked_id FOREIGN KEY(blocked_id) REFERENCES players (id)
);
INSERT INTO "blocks" VALUES(5,1,1800000580.375);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	sender_id INTEGER NOT NULL, 
	recipient_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	clock INTEGER, 
	rated BOOLEAN NOT NULL, 
	secret TEXT NOT NULL, 
	entropy TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	status TEXT NOT NULL, 
	table_code TEXT, 
	dismissed BOOLEAN NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_sender_id FOREIGN KEY(sender_id) REFERENCES players (id), 
	CONSTRAINT fk_challenges_recipient_id FOREIGN KEY(recipient_id) REFERENCES players (id)
);
INSERT INTO "challenges" VALUES('B57AQQUA',2,1,'block',60,0,'22643925195799f97114a37b104eadf4e3ba886c4dc489fda6eda33f89daa94c','',1800000643.875,'accepted','PVEWJCJW',0);
CREATE TABLE club (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	notice TEXT NOT NULL, 
	CONSTRAINT pk_club PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'Peña','Thursdays at eight');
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
INSERT INTO "events" VALUES(1,0,'open',1800000000.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "block"}, "1": {"bot": "easy"}}, "secret": "66fc4e1507479dbaf429a5a3031662499f373a01d80eef87056f42757c9df4f5", "deal": {"hands": [["5-1", "4-2", "3-0"], ["6-1", "6-0", "5-5"]], "rest": ["1-1", "6-5", "2-0", "4-1", "3-2", "3-3", "5-3", "2-1", "6-2", "0-0", "6-3", "6-6", "6-4", "2-2", "3-1", "4-3", "1-0", "5-2", "4-4", "5-4", "5-0", "4-0"], "lot": 0}, "next_secret": "abce2406c726af011b235fdbdce39eaf30cac3dc7fa240b6ef5903f3f0d02786"}');
INSERT INTO "events" VALUES(1,1,'action',1800000001.5,1,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(1,2,'action',1800000002.25,0,'5-1@A','move-0',NULL);
INSERT INTO "events" VALUES(1,3,'action',1800000002.875,1,'6-1@A',NULL,NULL);
INSERT INTO "events" VALUES(1,4,'action',1800000003.625,0,'pass','move-1',NULL);
INSERT INTO "events" VALUES(1,5,'action',1800000004.25,1,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(2,0,'open',1800000004.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "draw"}, "1": {"bot": "easy"}}, "secret": "6b121aba61d08929d76689be4519a9c04770b44d104f20f1e0bb7e080a5a9464", "deal": {"hands": [["6-1", "3-0", "4-1"], ["5-0", "6-4", "5-1"]], "rest": ["2-2", "4-3", "2-0", "6-6", "1-0", "4-2", "1-1", "6-2", "6-3", "6-0", "3-1", "0-0", "5-5", "3-2", "2-1", "4-4", "5-3", "5-2", "6-5", "3-3", "4-0", "5-4"], "lot": 1}, "next_secret": "bd51276d1fb3122e8a1e9747731315e4795d51676dd8eb41766619477c7ed8bb"}');
INSERT INTO "events" VALUES(2,1,'action',1800000005.625,0,'6-1','move-2',NULL);
INSERT INTO "events" VALUES(2,2,'action',1800000006.5,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(2,3,'action',1800000007.25,0,'4-1@A','move-3',NULL);
INSERT INTO "events" VALUES(2,4,'action',1800000007.875,1,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(2,5,'action',1800000008.625,0,'draw','move-4',NULL);
INSERT INTO "events" VALUES(2,6,'action',1800000009.375,0,'draw','move-5',NULL);
INSERT INTO "events" VALUES(2,7,'action',1800000010.125,0,'draw','move-6',NULL);
INSERT INTO "events" VALUES(2,8,'action',1800000010.875,0,'draw','move-7',NULL);
INSERT INTO "events" VALUES(2,9,'action',1800000011.625,0,'draw','move-8',NULL);
INSERT INTO "events" VALUES(2,10,'action',1800000012.375,0,'1-0@B','move-9',NULL);
INSERT INTO "events" VALUES(2,11,'action',1800000013.0,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(3,0,'open',1800000013.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "muggins"}, "1": {"bot": "easy"}}, "secret": "779a65403a1cbca1d03f26b45751d497e88a01c70df4e0de3655bc9da6aa9988", "deal": {"hands": [["2-2", "5-4", "1-1"], ["5-0", "0-0", "5-2"]], "rest": ["5-3", "5-5", "6-4", "6-5", "6-6", "3-2", "6-0", "4-2", "4-0", "5-1", "4-1", "3-1", "4-4", "4-3", "2-1", "3-0", "3-3", "2-0", "6-1", "6-2", "1-0", "6-3"], "lot": 0}, "next_secret": "794ae4c87b466952299444a69215c173577c0489b3d2a423edf2ef95e2546d14"}');
INSERT INTO "events" VALUES(3,1,'action',1800000014.375,0,'2-2','move-10',NULL);
INSERT INTO "events" VALUES(3,2,'action',1800000015.0,1,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(3,3,'action',1800000015.75,0,'5-4@A','move-11',NULL);
INSERT INTO "events" VALUES(3,4,'action',1800000016.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,5,'action',1800000016.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,6,'action',1800000017.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,7,'action',1800000018.0,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(3,8,'action',1800000018.75,0,'draw','move-12',NULL);
INSERT INTO "events" VALUES(3,9,'action',1800000019.5,0,'6-5@A','move-13',NULL);
INSERT INTO "events" VALUES(3,10,'action',1800000020.125,1,'5-3@A',NULL,NULL);
INSERT INTO "events" VALUES(3,11,'action',1800000020.875,0,'draw','move-14',NULL);
INSERT INTO "events" VALUES(3,12,'action',1800000021.625,0,'draw','move-15',NULL);
INSERT INTO "events" VALUES(3,13,'action',1800000022.375,0,'3-2@A','move-16',NULL);
INSERT INTO "events" VALUES(3,14,'action',1800000023.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,15,'action',1800000023.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,16,'action',1800000024.0,1,'4-2@B',NULL,NULL);
INSERT INTO "events" VALUES(3,17,'action',1800000024.75,0,'draw','move-17',NULL);
INSERT INTO "events" VALUES(3,18,'action',1800000025.5,0,'4-0@B','move-18',NULL);
INSERT INTO "events" VALUES(3,19,'action',1800000026.125,1,'5-0@B',NULL,NULL);
INSERT INTO "events" VALUES(3,20,'action',1800000026.875,0,'draw','move-19',NULL);
INSERT INTO "events" VALUES(3,21,'action',1800000027.625,0,'5-1@B','move-20',NULL);
INSERT INTO "events" VALUES(3,22,'action',1800000028.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,23,'action',1800000028.625,1,'4-1@B',NULL,NULL);
INSERT INTO "events" VALUES(3,24,'action',1800000029.625,0,'draw','move-21',NULL);
INSERT INTO "events" VALUES(3,25,'action',1800000030.375,0,'draw','move-22',NULL);
INSERT INTO "events" VALUES(3,26,'action',1800000031.125,0,'4-4@B','move-23',NULL);
INSERT INTO "events" VALUES(3,27,'action',1800000031.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,28,'action',1800000032.125,1,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(3,29,'action',1800000033.125,0,'3-1@B','move-24',NULL);
INSERT INTO "events" VALUES(3,30,'action',1800000033.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,31,'action',1800000034.375,1,'2-1@B',NULL,NULL);
INSERT INTO "events" VALUES(3,32,'action',1800000035.125,0,'draw','move-25',NULL);
INSERT INTO "events" VALUES(3,33,'action',1800000035.875,0,'draw','move-26',NULL);
INSERT INTO "events" VALUES(3,34,'action',1800000036.625,0,'draw','move-27',NULL);
INSERT INTO "events" VALUES(3,35,'action',1800000037.375,0,'2-0@A','move-28',NULL);
INSERT INTO "events" VALUES(3,36,'action',1800000038.0,1,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(3,37,'action',1800000038.75,0,'6-6@A','move-29',NULL);
INSERT INTO "events" VALUES(3,38,'action',1800000039.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,39,'action',1800000039.75,1,'6-1@A',NULL,NULL);
INSERT INTO "events" VALUES(3,40,'action',1800000040.75,0,'1-1@A','move-30',NULL);
INSERT INTO "events" VALUES(3,41,'action',1800000041.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,42,'action',1800000041.75,1,'6-2@B',NULL,NULL);
INSERT INTO "events" VALUES(3,43,'action',1800000042.75,0,'draw','move-31',NULL);
INSERT INTO "events" VALUES(3,44,'action',1800000043.5,0,'1-0@A','move-32',NULL);
INSERT INTO "events" VALUES(3,45,'action',1800000044.125,1,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(3,46,'action',1800000044.875,0,'3-0@A','move-33',NULL);
INSERT INTO "events" VALUES(3,47,'action',1800000045.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(3,48,'action',1800000046.125,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(3,49,'action',1800000046.875,0,'pass','move-34',NULL);
INSERT INTO "events" VALUES(3,50,'action',1800000047.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(4,0,'open',1800000048.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "all-fives"}, "1": {"bot": "easy"}}, "secret": "f8fca009ed18f79d532a45054c0b25a1d2640df01beac803b6b27ae0271e6806", "deal": {"hands": [["2-0", "4-2", "6-6"], ["0-0", "5-1", "1-1"]], "rest": ["4-1", "4-0", "1-0", "2-2", "6-2", "6-3", "5-2", "3-0", "3-1", "2-1", "5-4", "3-2", "3-3", "5-3", "6-5", "6-1", "6-0", "5-0", "6-4", "5-5", "4-4", "4-3"], "lot": 1}, "next_secret": "280d08ffb36933e785375880147f6c3b9c20b6a4ad47eb81f62f2257fa6730e0"}');
INSERT INTO "events" VALUES(4,1,'action',1800000049.0,1,'0-0',NULL,NULL);
INSERT INTO "events" VALUES(4,2,'action',1800000049.75,0,'2-0@A','move-35',NULL);
INSERT INTO "events" VALUES(4,3,'action',1800000050.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,4,'action',1800000050.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,5,'action',1800000051.375,1,'4-0@B',NULL,NULL);
INSERT INTO "events" VALUES(4,6,'action',1800000052.125,0,'4-2@A','move-36',NULL);
INSERT INTO "events" VALUES(4,7,'action',1800000052.75,1,'4-1@A',NULL,NULL);
INSERT INTO "events" VALUES(4,8,'action',1800000053.5,0,'draw','move-37',NULL);
INSERT INTO "events" VALUES(4,9,'action',1800000054.25,0,'1-0@A','move-38',NULL);
INSERT INTO "events" VALUES(4,10,'action',1800000054.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,11,'action',1800000055.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,12,'action',1800000055.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,13,'action',1800000056.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,14,'action',1800000056.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,15,'action',1800000057.25,1,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(4,16,'action',1800000058.0,0,'draw','move-39',NULL);
INSERT INTO "events" VALUES(4,17,'action',1800000058.75,0,'3-1@A','move-40',NULL);
INSERT INTO "events" VALUES(4,18,'action',1800000059.625,1,'1-1@A',NULL,NULL);
INSERT INTO "events" VALUES(4,19,'action',1800000060.375,0,'draw','move-41',NULL);
INSERT INTO "events" VALUES(4,20,'action',1800000061.125,0,'2-1@A','move-42',NULL);
INSERT INTO "events" VALUES(4,21,'action',1800000062.0,1,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(4,22,'action',1800000062.75,0,'6-6@A','move-43',NULL);
INSERT INTO "events" VALUES(5,0,'open',1800000063.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "fives-and-threes"}, "1": {"bot": "easy"}}, "secret": "1e3c9802e3b559cf1ceaff0307dd7d0042c6b983292090b08e762e7324b7842b", "deal": {"hands": [["6-2", "6-5", "4-2"], ["5-0", "5-1", "1-1"]], "rest": ["1-0", "4-1", "5-2", "6-3", "3-3", "4-0", "3-0", "6-0", "5-4", "0-0", "5-5", "3-2", "5-3", "4-4", "6-4", "6-1", "2-0", "6-6", "4-3", "2-2", "3-1", "2-1"], "lot": 0}, "next_secret": "93016c6dc8a0905d94f3d49a6d57bdd9f5af4731b769e8a076f6035283b97857"}');
INSERT INTO "events" VALUES(5,1,'action',1800000064.25,0,'6-2','move-44',NULL);
INSERT INTO "events" VALUES(5,2,'action',1800000064.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(5,3,'action',1800000065.625,0,'6-5@A','move-45',NULL);
INSERT INTO "events" VALUES(5,4,'action',1800000066.5,1,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(5,5,'action',1800000067.25,0,'4-2@B','move-46',NULL);
INSERT INTO "events" VALUES(6,0,'open',1800000068.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "bergen"}, "1": {"bot": "easy"}}, "secret": "14280400b666b1563b69cdcb4c1c6a84530e65117b3b39ea1e017b8b061cc1e1", "deal": {"hands": [["3-1", "4-1", "1-1"], ["5-0", "3-3", "2-0"]], "rest": ["0-0", "4-0", "5-1", "3-0", "6-3", "2-1", "4-4", "4-3", "5-3", "3-2", "1-0", "4-2", "6-2", "5-4", "5-5", "6-1", "6-4", "6-0", "5-2", "6-5", "6-6", "2-2"], "lot": 0}, "next_secret": "4f1ac1b1c52c5baebabafb196cfdb87893dbc484fc11e348ba9c3d4b20e5892b"}');
INSERT INTO "events" VALUES(6,1,'action',1800000068.625,1,'3-3',NULL,NULL);
INSERT INTO "events" VALUES(6,2,'action',1800000069.375,0,'3-1@A','move-47',NULL);
INSERT INTO "events" VALUES(6,3,'action',1800000070.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,4,'action',1800000070.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,5,'action',1800000071.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,6,'action',1800000071.375,1,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(6,7,'action',1800000072.375,0,'draw','move-48',NULL);
INSERT INTO "events" VALUES(6,8,'action',1800000073.125,0,'3-0@B','move-49',NULL);
INSERT INTO "events" VALUES(6,9,'action',1800000074.0,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,10,'action',1800000074.75,0,'draw','move-50',NULL);
INSERT INTO "events" VALUES(6,11,'action',1800000075.5,0,'draw','move-51',NULL);
INSERT INTO "events" VALUES(6,12,'action',1800000076.25,0,'draw','move-52',NULL);
INSERT INTO "events" VALUES(6,13,'action',1800000077.0,0,'draw','move-53',NULL);
INSERT INTO "events" VALUES(6,14,'action',1800000077.75,0,'draw','move-54',NULL);
INSERT INTO "events" VALUES(6,15,'action',1800000078.5,0,'draw','move-55',NULL);
INSERT INTO "events" VALUES(6,16,'action',1800000079.25,0,'draw','move-56',NULL);
INSERT INTO "events" VALUES(6,17,'action',1800000080.0,0,'1-0@A','move-57',NULL);
INSERT INTO "events" VALUES(6,18,'action',1800000080.625,1,'0-0@B',NULL,NULL);
INSERT INTO "events" VALUES(6,19,'action',1800000081.375,0,'4-1@A','move-58',NULL);
INSERT INTO "events" VALUES(6,20,'action',1800000082.0,1,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,21,'action',1800000082.75,0,'draw','move-59',NULL);
INSERT INTO "events" VALUES(6,22,'action',1800000083.5,0,'draw','move-60',NULL);
INSERT INTO "events" VALUES(6,23,'action',1800000084.25,0,'draw','move-61',NULL);
INSERT INTO "events" VALUES(6,24,'action',1800000085.0,0,'draw','move-62',NULL);
INSERT INTO "events" VALUES(6,25,'action',1800000085.75,0,'draw','move-63',NULL);
INSERT INTO "events" VALUES(6,26,'action',1800000086.5,0,'draw','move-64',NULL);
INSERT INTO "events" VALUES(6,27,'action',1800000087.25,0,'draw','move-65',NULL);
INSERT INTO "events" VALUES(6,28,'action',1800000088.0,0,'6-0@A','move-66',NULL);
INSERT INTO "events" VALUES(6,29,'action',1800000088.625,1,'2-0@B',NULL,NULL);
INSERT INTO "events" VALUES(7,0,'open',1800000089.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "partnership"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "71db2933f2f316b173e063542520a41306ee0228c6441938ec512f1ab7faf90e", "deal": {"hands": [["5-5", "2-1", "3-2"], ["5-1", "6-3", "6-0"], ["6-6", "4-3", "1-1"], ["3-3", "5-0", "2-0"]], "rest": ["3-0", "6-1", "1-0", "4-4", "4-1", "5-4", "0-0", "6-5", "2-2", "4-2", "4-0", "6-4", "6-2", "5-3", "3-1", "5-2"], "lot": 3}, "next_secret": "c0fa7fc8c433ff0e4b497d63ef5081ad1a045d878512ea063a1e0dfc4b4705d0"}');
INSERT INTO "events" VALUES(7,1,'action',1800000089.875,2,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(7,2,'action',1800000090.25,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,3,'action',1800000091.25,0,'pass','move-67',NULL);
INSERT INTO "events" VALUES(7,4,'action',1800000092.125,1,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(7,5,'action',1800000092.5,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,6,'action',1800000093.125,3,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(7,7,'action',1800000093.875,0,'5-5@A','move-68',NULL);
INSERT INTO "events" VALUES(7,8,'action',1800000094.75,1,'6-3@B',NULL,NULL);
INSERT INTO "events" VALUES(7,9,'action',1800000095.125,2,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(7,10,'action',1800000095.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,11,'action',1800000096.5,0,'pass','move-69',NULL);
INSERT INTO "events" VALUES(7,12,'action',1800000097.125,1,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(8,0,'open',1800000097.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "cuban"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "354017b12b3b73d73dce2119107f6164d53a28716189bc80cba51e761ee46462", "deal": {"hands": [["2-0", "5-3", "4-0"], ["6-0", "5-5", "6-6"], ["4-2", "6-2", "5-4"], ["0-0", "3-2", "5-0"]], "rest": ["5-1", "2-2", "6-1", "6-4", "4-3", "1-0", "3-0", "2-1", "3-3", "4-1", "6-5", "1-1", "5-2", "6-3", "3-1", "4-4"], "lot": 1}, "next_secret": "69e97ee48227db7a32964072f81e8d497deced1edf83db41cdde9137a0a8dc71"}');
INSERT INTO "events" VALUES(8,1,'action',1800000098.625,1,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(8,2,'action',1800000099.0,2,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(8,3,'action',1800000099.375,3,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(8,4,'action',1800000100.125,0,'5-3@A','move-70',NULL);
INSERT INTO "events" VALUES(8,5,'action',1800000100.75,1,'6-0@B',NULL,NULL);
INSERT INTO "events" VALUES(8,6,'action',1800000101.125,2,'5-4@A',NULL,NULL);
INSERT INTO "events" VALUES(8,7,'action',1800000101.75,3,'5-0@B',NULL,NULL);
INSERT INTO "events" VALUES(8,8,'action',1800000102.5,0,'4-0@A','move-71',NULL);
INSERT INTO "events" VALUES(8,9,'action',1800000103.125,1,'5-5@B',NULL,NULL);
INSERT INTO "events" VALUES(9,0,'open',1800000103.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "puerto-rican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "4c2e6f6826d6e8aa0dfbd3412e30983006a74893d6e606e2af213440d68c5a4f", "deal": {"hands": [["6-2", "4-0", "1-1"], ["6-6", "4-3", "4-1"], ["0-0", "4-2", "3-2"], ["6-4", "2-1", "5-3"]], "rest": ["2-0", "5-4", "5-2", "6-5", "6-0", "6-3", "5-0", "6-1", "1-0", "5-1", "3-3", "4-4", "2-2", "5-5", "3-0", "3-1"], "lot": 2}, "next_secret": "bf1d324eb68ec38a087bce052940a0842b085e1a28c175a971dc3d6c68d3c743"}');
INSERT INTO "events" VALUES(9,1,'action',1800000104.375,1,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(9,2,'action',1800000104.75,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,3,'action',1800000105.375,3,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(9,4,'action',1800000106.125,0,'4-0@A','move-72',NULL);
INSERT INTO "events" VALUES(9,5,'action',1800000106.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,6,'action',1800000107.125,2,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(9,7,'action',1800000107.75,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,8,'action',1800000108.5,0,'6-2@B','move-73',NULL);
INSERT INTO "events" VALUES(9,9,'action',1800000109.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,10,'action',1800000109.75,2,'3-2@B',NULL,NULL);
INSERT INTO "events" VALUES(9,11,'action',1800000110.125,3,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(9,12,'action',1800000110.875,0,'pass','move-74',NULL);
INSERT INTO "events" VALUES(9,13,'action',1800000111.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,14,'action',1800000111.875,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,15,'action',1800000112.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,0,'open',1800000113.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "dominican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "a4a4659af63e7c314e8dd254486dc08b07342f4d2f7e4a3990fe17c7adf41713", "deal": {"hands": [["5-2", "3-3", "5-4"], ["6-4", "2-0", "4-1"], ["5-5", "6-0", "4-3"], ["4-4", "3-0", "4-0"]], "rest": ["6-6", "2-1", "3-1", "1-1", "4-2", "3-2", "5-3", "6-1", "6-5", "0-0", "6-3", "5-0", "1-0", "6-2", "5-1", "2-2"], "lot": 0}, "next_secret": "ff8c0316741b871b6469395523a5057f81627e9b0defcd0726d9700d95140a89"}');
INSERT INTO "events" VALUES(10,1,'action',1800000113.75,2,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(10,2,'action',1800000114.125,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,3,'action',1800000115.125,0,'5-2@A','move-75',NULL);
INSERT INTO "events" VALUES(10,4,'action',1800000115.75,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,5,'action',1800000116.125,2,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,6,'action',1800000116.75,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,7,'action',1800000117.75,0,'5-4@B','move-76',NULL);
INSERT INTO "events" VALUES(10,8,'action',1800000118.625,1,'6-4@B',NULL,NULL);
INSERT INTO "events" VALUES(10,9,'action',1800000119.0,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,10,'action',1800000119.375,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,11,'action',1800000120.375,0,'pass','move-77',NULL);
INSERT INTO "events" VALUES(10,12,'action',1800000121.0,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,0,'open',1800000121.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "jamaican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "8974f44eee78b23e334778a9653b3d6ee7f84f790e368aed6966d1d2a40aa3c4", "deal": {"hands": [["4-0", "3-0", "6-5"], ["4-1", "2-2", "2-0"], ["1-0", "6-6", "3-3"], ["4-2", "3-2", "2-1"]], "rest": ["5-5", "5-0", "1-1", "5-4", "6-0", "4-4", "6-1", "6-4", "6-2", "0-0", "3-1", "4-3", "5-1", "6-3", "5-2", "5-3"], "lot": 3}, "next_secret": "6cfac3402d604171579269b20cbecdb5cac34489cecc575ee3d104f09149c000"}');
INSERT INTO "events" VALUES(11,1,'action',1800000122.25,2,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(11,2,'action',1800000122.625,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,3,'action',1800000123.625,0,'6-5@A','move-78',NULL);
INSERT INTO "events" VALUES(11,4,'action',1800000124.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,5,'action',1800000124.625,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,6,'action',1800000125.25,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,7,'action',1800000126.25,0,'pass','move-79',NULL);
INSERT INTO "events" VALUES(12,0,'open',1800000127.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "mexican-train"}, "1": {"bot": "easy"}}, "secret": "3ac633ad6ae43f0b273232fd630915f6bd2d6309f69f15bfeb17dc20b59b3e61", "deal": {"hands": [["4-4", "5-3", "5-5"], ["3-1", "4-3", "6-2"]], "rest": ["2-0", "2-2", "1-0", "2-1", "6-4", "5-1", "6-3", "6-5", "3-2", "5-2", "1-1", "4-0", "5-4", "3-0", "3-3", "0-0", "4-1", "4-2", "5-0", "6-1", "6-0"], "lot": 1}, "next_secret": "c27f699c65d8fb0ef7fd6781c3d97627d12004bd0f14ed22e34893b12d5378c0"}');
INSERT INTO "events" VALUES(12,1,'action',1800000127.875,1,'6-2@C',NULL,NULL);
INSERT INTO "events" VALUES(12,2,'action',1800000128.625,0,'draw','move-80',NULL);
INSERT INTO "events" VALUES(12,3,'action',1800000129.375,0,'2-0@C','move-81',NULL);
INSERT INTO "events" VALUES(12,4,'action',1800000130.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,5,'action',1800000130.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,6,'action',1800000131.375,0,'draw','move-82',NULL);
INSERT INTO "events" VALUES(12,7,'action',1800000132.125,0,'1-0@C','move-83',NULL);
INSERT INTO "events" VALUES(12,8,'action',1800000132.75,1,'3-1@C',NULL,NULL);
INSERT INTO "events" VALUES(12,9,'action',1800000133.5,0,'5-3@C','move-84',NULL);
INSERT INTO "events" VALUES(12,10,'action',1800000134.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,11,'action',1800000134.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,12,'action',1800000135.5,0,'5-5@C','move-85',NULL);
INSERT INTO "events" VALUES(12,13,'action',1800000136.25,0,'draw','move-86',NULL);
INSERT INTO "events" VALUES(12,14,'action',1800000137.0,0,'6-4@A','move-87',NULL);
INSERT INTO "events" VALUES(12,15,'action',1800000137.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,16,'action',1800000138.0,1,'5-1@C',NULL,NULL);
INSERT INTO "events" VALUES(12,17,'action',1800000139.0,0,'4-4@A','move-88',NULL);
INSERT INTO "events" VALUES(13,0,'open',1800000139.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "chicken-foot"}, "1": {"bot": "easy"}}, "secret": "f0321e1261afebc18840c10823e559675495b01dc30eb8445db09a1532dfeb9f", "deal": {"hands": [["6-2", "6-4", "5-4"], ["4-2", "5-0", "5-5"]], "rest": ["2-0", "3-2", "6-3", "5-3", "5-2", "3-3", "0-0", "3-1", "1-0", "4-0", "4-4", "4-3", "5-1", "3-0", "1-1", "6-1", "6-0", "6-5", "4-1", "2-2", "2-1"], "lot": 1}, "next_secret": "aab530721a3661029ad19caf946ff98b21aa78c641713ef60b7f0d5ffb470893"}');
INSERT INTO "events" VALUES(13,1,'action',1800000140.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,2,'action',1800000140.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,3,'action',1800000141.75,0,'6-2@A','move-89',NULL);
INSERT INTO "events" VALUES(13,4,'action',1800000142.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,5,'action',1800000142.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,6,'action',1800000143.75,0,'6-4@B','move-90',NULL);
INSERT INTO "events" VALUES(13,7,'action',1800000144.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,8,'action',1800000144.75,1,'6-3@C',NULL,NULL);
INSERT INTO "events" VALUES(13,9,'action',1800000145.75,0,'draw','move-91',NULL);
INSERT INTO "events" VALUES(13,10,'action',1800000146.5,0,'pass','move-92',NULL);
INSERT INTO "events" VALUES(13,11,'action',1800000147.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,12,'action',1800000147.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,13,'action',1800000148.5,0,'draw','move-93',NULL);
INSERT INTO "events" VALUES(13,14,'action',1800000149.25,0,'pass','move-94',NULL);
INSERT INTO "events" VALUES(13,15,'action',1800000149.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,16,'action',1800000150.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,17,'action',1800000151.25,0,'draw','move-95',NULL);
INSERT INTO "events" VALUES(13,18,'action',1800000152.0,0,'pass','move-96',NULL);
INSERT INTO "events" VALUES(13,19,'action',1800000152.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,20,'action',1800000153.0,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,21,'action',1800000154.0,0,'draw','move-97',NULL);
INSERT INTO "events" VALUES(13,22,'action',1800000154.75,0,'pass','move-98',NULL);
INSERT INTO "events" VALUES(13,23,'action',1800000155.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,24,'action',1800000155.75,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,25,'action',1800000156.75,0,'draw','move-99',NULL);
INSERT INTO "events" VALUES(13,26,'action',1800000157.5,0,'pass','move-100',NULL);
INSERT INTO "events" VALUES(13,27,'action',1800000158.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,28,'action',1800000158.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,29,'action',1800000159.5,0,'draw','move-101',NULL);
INSERT INTO "events" VALUES(13,30,'action',1800000160.25,0,'pass','move-102',NULL);
INSERT INTO "events" VALUES(13,31,'action',1800000160.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,32,'action',1800000161.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,33,'action',1800000162.25,0,'draw','move-103',NULL);
INSERT INTO "events" VALUES(13,34,'action',1800000163.0,0,'6-1@D','move-104',NULL);
INSERT INTO "events" VALUES(13,35,'action',1800000163.625,1,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(13,36,'action',1800000164.375,0,'5-3@A','move-105',NULL);
INSERT INTO "events" VALUES(13,37,'action',1800000165.25,1,'5-1@D',NULL,NULL);
INSERT INTO "events" VALUES(13,38,'action',1800000166.0,0,'5-4@A','move-106',NULL);
INSERT INTO "events" VALUES(13,39,'action',1800000166.625,1,'5-5@D',NULL,NULL);
INSERT INTO "events" VALUES(13,40,'action',1800000167.375,0,'draw','move-107',NULL);
INSERT INTO "events" VALUES(13,41,'action',1800000168.125,0,'pass','move-108',NULL);
INSERT INTO "events" VALUES(13,42,'action',1800000168.75,1,'5-0@E',NULL,NULL);
INSERT INTO "events" VALUES(13,43,'action',1800000169.5,0,'draw','move-109',NULL);
INSERT INTO "events" VALUES(13,44,'action',1800000170.25,0,'6-5@F','move-110',NULL);
INSERT INTO "events" VALUES(13,45,'action',1800000170.875,1,'5-2@G',NULL,NULL);
INSERT INTO "events" VALUES(13,46,'action',1800000171.625,0,'4-0@A','move-111',NULL);
INSERT INTO "events" VALUES(13,47,'action',1800000172.25,1,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(13,48,'action',1800000173.0,0,'3-0@H','move-112',NULL);
INSERT INTO "events" VALUES(13,49,'action',1800000173.625,1,'1-0@I',NULL,NULL);
INSERT INTO "events" VALUES(13,50,'action',1800000174.375,0,'6-0@J','move-113',NULL);
INSERT INTO "events" VALUES(13,51,'action',1800000175.25,1,'1-1@I',NULL,NULL);
INSERT INTO "events" VALUES(13,52,'action',1800000176.0,0,'3-1@K','move-114',NULL);
INSERT INTO "events" VALUES(13,53,'action',1800000176.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,54,'action',1800000177.0,1,'4-1@L',NULL,NULL);
INSERT INTO "events" VALUES(13,55,'action',1800000178.0,0,'draw','move-115',NULL);
INSERT INTO "events" VALUES(13,56,'action',1800000178.75,0,'pass','move-116',NULL);
INSERT INTO "events" VALUES(13,57,'action',1800000179.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,58,'action',1800000179.75,1,'2-1@M',NULL,NULL);
INSERT INTO "events" VALUES(13,59,'action',1800000180.75,0,'4-3@B','move-117',NULL);
INSERT INTO "events" VALUES(13,60,'action',1800000181.375,1,'4-2@L',NULL,NULL);
INSERT INTO "events" VALUES(13,61,'action',1800000182.125,0,'3-3@B','move-118',NULL);
INSERT INTO "events" VALUES(13,62,'action',1800000183.0,1,'2-0@E',NULL,NULL);
INSERT INTO "events" VALUES(13,63,'action',1800000183.75,0,'2-2@E','move-119',NULL);
INSERT INTO "events" VALUES(14,0,'open',1800000184.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "five-up"}, "1": {"bot": "easy"}}, "secret": "8ae294741763425b397e22bbf1b45ef46d70b02cc4857af79ff6e5a5b846ed11", "deal": {"hands": [["6-4", "1-1", "3-2"], ["5-3", "4-3", "6-0"]], "rest": ["6-5", "4-2", "3-3", "6-6", "1-0", "4-0", "3-0", "4-1", "5-4", "5-5", "2-1", "2-0", "5-1", "3-1", "5-0", "2-2", "0-0", "5-2", "6-3", "6-1", "6-2", "4-4"], "lot": 0}, "next_secret": "02c683469a46b6487ca068a3e24c7179ae3d983d8d0cd383922f2b68aebc2bd4"}');
INSERT INTO "events" VALUES(14,1,'action',1800000185.25,0,'6-4','move-120',NULL);
INSERT INTO "events" VALUES(14,2,'action',1800000185.875,1,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(14,3,'action',1800000186.625,0,'draw','move-121',NULL);
INSERT INTO "events" VALUES(14,4,'action',1800000187.375,0,'draw','move-122',NULL);
INSERT INTO "events" VALUES(14,5,'action',1800000188.125,0,'4-2@B','move-123',NULL);
INSERT INTO "events" VALUES(14,6,'action',1800000188.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(14,7,'action',1800000189.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(14,8,'action',1800000189.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(14,9,'action',1800000190.125,1,'1-0@A',NULL,NULL);
INSERT INTO "events" VALUES(14,10,'action',1800000191.125,0,'1-1@A','move-124',NULL);
INSERT INTO "events" VALUES(14,11,'action',1800000191.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(14,12,'action',1800000192.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(14,13,'action',1800000192.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(14,14,'action',1800000193.125,1,'4-1@A',NULL,NULL);
INSERT INTO "events" VALUES(14,15,'action',1800000194.125,0,'3-2@B','move-125',NULL);
INSERT INTO "events" VALUES(14,16,'action',1800000194.75,1,'3-3@B',NULL,NULL);
INSERT INTO "events" VALUES(14,17,'action',1800000195.5,0,'draw','move-126',NULL);
INSERT INTO "events" VALUES(14,18,'action',1800000196.25,0,'5-4@A','move-127',NULL);
INSERT INTO "events" VALUES(14,19,'action',1800000197.125,1,'5-3@B',NULL,NULL);
INSERT INTO "events" VALUES(14,20,'action',1800000197.875,0,'6-5@A','move-128',NULL);
INSERT INTO "events" VALUES(15,0,'open',1800000198.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "sniff"}, "1": {"bot": "easy"}}, "secret": "4e532dc6c4d2dc17210b2211fb8bb5b3cefbd52b63b608961f4c83943da361f0", "deal": {"hands": [["6-0", "2-0", "0-0"], ["6-3", "6-1", "5-1"]], "rest": ["6-5", "6-4", "4-0", "5-5", "3-2", "5-3", "4-3", "1-1", "4-2", "2-1", "5-4", "3-1", "5-0", "4-1", "3-3", "3-0", "6-6", "2-2", "6-2", "4-4", "5-2", "1-0"], "lot": 0}, "next_secret": "7d9b9c5911448555f19f45508a0f985902eec6171b1818cb646449c9c15c690a"}');
INSERT INTO "events" VALUES(15,1,'action',1800000199.375,0,'6-0','move-129',NULL);
INSERT INTO "events" VALUES(15,2,'action',1800000200.0,1,'6-1@A',NULL,NULL);
INSERT INTO "events" VALUES(15,3,'action',1800000200.75,0,'2-0@B','move-130',NULL);
INSERT INTO "events" VALUES(15,4,'action',1800000201.375,1,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(15,5,'action',1800000202.125,0,'draw','move-131',NULL);
INSERT INTO "events" VALUES(15,6,'action',1800000202.875,0,'6-5@A','move-132',NULL);
INSERT INTO "events" VALUES(15,7,'action',1800000203.5,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(16,0,'open',1800000204.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "all-threes"}, "1": {"bot": "easy"}}, "secret": "8343d9ab2da65b41636d717758d49699fc5d149f159cf114ef44c18db69169a5", "deal": {"hands": [["6-5", "4-1", "3-2"], ["4-3", "5-5", "4-2"]], "rest": ["6-6", "6-3", "5-1", "3-0", "1-0", "6-4", "6-2", "6-0", "3-3", "2-0", "3-1", "1-1", "0-0", "4-4", "5-3", "5-2", "5-4", "2-2", "4-0", "5-0", "6-1", "2-1"], "lot": 0}, "next_secret": "30da38af5903485f37cefb894946284515c1daad41127336a0dc488c8ab74acb"}');
INSERT INTO "events" VALUES(16,1,'action',1800000204.875,0,'6-5','move-133',NULL);
INSERT INTO "events" VALUES(16,2,'action',1800000205.5,1,'5-5@B',NULL,NULL);
INSERT INTO "events" VALUES(16,3,'action',1800000206.25,0,'draw','move-134',NULL);
INSERT INTO "events" VALUES(16,4,'action',1800000207.0,0,'6-6@A','move-135',NULL);
INSERT INTO "events" VALUES(16,5,'action',1800000207.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,6,'action',1800000208.0,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(16,7,'action',1800000209.0,0,'3-2@A','move-136',NULL);
INSERT INTO "events" VALUES(16,8,'action',1800000209.625,1,'4-2@A',NULL,NULL);
INSERT INTO "events" VALUES(16,9,'action',1800000210.375,0,'4-1@A','move-137',NULL);
INSERT INTO "events" VALUES(17,0,'open',1800000211.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "matador"}, "1": {"bot": "easy"}}, "secret": "54bc821a9a77bd927131006400199048e6a7f36ab3ea5bfb245dcc3fbfb32032", "deal": {"hands": [["3-1", "6-1", "6-5"], ["0-0", "6-2", "3-2"]], "rest": ["3-0", "1-1", "4-2", "4-3", "6-6", "5-4", "6-4", "5-3", "4-0", "6-0", "3-3", "2-0", "5-0", "6-3", "4-4", "4-1", "2-1", "5-2", "5-1", "2-2", "1-0", "5-5"], "lot": 1}, "next_secret": "7e0334f1622608c6ae64951408c64f13eb38666a90f7e1ee919a7207edf9ab86"}');
INSERT INTO "events" VALUES(17,1,'action',1800000211.75,1,'6-2',NULL,NULL);
INSERT INTO "events" VALUES(17,2,'action',1800000212.5,0,'3-1@A','move-138',NULL);
INSERT INTO "events" VALUES(17,3,'action',1800000213.375,1,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(17,4,'action',1800000214.125,0,'6-1@A>1','move-139',NULL);
INSERT INTO "events" VALUES(17,5,'action',1800000214.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(17,6,'action',1800000215.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(17,7,'action',1800000215.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(17,8,'action',1800000216.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(17,9,'action',1800000216.5,1,'4-3@B>3',NULL,NULL);
INSERT INTO "events" VALUES(17,10,'action',1800000217.25,0,'6-5@A','move-140',NULL);
INSERT INTO "events" VALUES(18,0,'open',1800000218.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "brazilian"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "87a5a7c9a1c29c0eb8a5c7abbb73e47441711ca84e2238233b0ade13850ef69f", "deal": {"hands": [["6-6", "4-3", "6-0"], ["6-4", "3-2", "5-4"], ["4-1", "6-5", "4-2"], ["5-5", "1-0", "3-1"]], "rest": ["2-2", "4-4", "4-0", "0-0", "5-1", "6-2", "5-3", "5-0", "5-2", "6-1", "1-1", "3-0", "3-3", "2-0", "6-3", "2-1"], "lot": 0}, "next_secret": "ffbd39168c968b392445901b064af7c46c238bb36344aad7db64c6f0c3405677"}');
INSERT INTO "events" VALUES(18,1,'action',1800000218.75,0,'6-6','move-141',NULL);
INSERT INTO "events" VALUES(18,2,'action',1800000219.375,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(18,3,'action',1800000220.0,2,'4-2@A',NULL,NULL);
INSERT INTO "events" VALUES(18,4,'action',1800000220.375,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(18,5,'action',1800000221.125,0,'6-0@B','move-142',NULL);
INSERT INTO "events" VALUES(18,6,'action',1800000221.75,1,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(18,7,'action',1800000222.125,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(18,8,'action',1800000222.75,3,'1-0@B',NULL,NULL);
INSERT INTO "events" VALUES(18,9,'action',1800000223.5,0,'4-3@A','move-143',NULL);
INSERT INTO "events" VALUES(19,0,'open',1800000224.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "kozel"}, "1": {"bot": "easy"}}, "secret": "5f4555cd9731831efc8256c3324a32e1d11dbf0c3f6a2dfa6ae942cd29a4c8ce", "deal": {"hands": [["6-2", "1-1", "5-0"], ["1-0", "4-4", "4-3"]], "rest": ["6-3", "5-4", "3-2", "4-2", "6-4", "3-1", "2-2", "4-1", "5-3", "5-2", "0-0", "6-6", "2-1", "3-0", "6-0", "5-5", "6-5", "5-1", "3-3", "6-1", "2-0", "4-0"], "lot": 0}, "next_secret": "014468b5e0528844a0f6317ea47b04af3f4c7a943991a4d25c7b54b81b63bdae"}');
INSERT INTO "events" VALUES(19,1,'action',1800000225.0,0,'1-1','move-144',NULL);
INSERT INTO "events" VALUES(19,2,'action',1800000225.625,1,'1-0@A',NULL,NULL);
INSERT INTO "events" VALUES(19,3,'action',1800000226.375,0,'5-0@A','move-145',NULL);
INSERT INTO "events" VALUES(19,4,'action',1800000227.0,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(19,5,'action',1800000227.375,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(19,6,'action',1800000228.0,1,'5-4@A',NULL,NULL);
INSERT INTO "events" VALUES(19,7,'action',1800000228.75,0,'draw','move-146',NULL);
INSERT INTO "events" VALUES(19,8,'action',1800000229.5,0,'draw','move-147',NULL);
INSERT INTO "events" VALUES(19,9,'action',1800000230.25,0,'4-2@A','move-148',NULL);
INSERT INTO "events" VALUES(19,10,'action',1800000230.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(19,11,'action',1800000231.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(19,12,'action',1800000231.875,1,'3-1@B',NULL,NULL);
INSERT INTO "events" VALUES(19,13,'action',1800000232.625,0,'6-2@A','move-149',NULL);
INSERT INTO "events" VALUES(19,14,'action',1800000233.5,1,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(19,15,'action',1800000234.25,0,'draw','move-150',NULL);
INSERT INTO "events" VALUES(19,16,'action',1800000235.0,0,'draw','move-151',NULL);
INSERT INTO "events" VALUES(19,17,'action',1800000235.75,0,'4-1@B','move-152',NULL);
INSERT INTO "events" VALUES(19,18,'action',1800000236.375,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(19,19,'action',1800000237.125,0,'draw','move-153',NULL);
INSERT INTO "events" VALUES(19,20,'action',1800000237.875,0,'draw','move-154',NULL);
INSERT INTO "events" VALUES(19,21,'action',1800000238.625,0,'draw','move-155',NULL);
INSERT INTO "events" VALUES(19,22,'action',1800000239.375,0,'draw','move-156',NULL);
INSERT INTO "events" VALUES(19,23,'action',1800000240.125,0,'draw','move-157',NULL);
INSERT INTO "events" VALUES(19,24,'action',1800000240.875,0,'2-1@B','move-158',NULL);
INSERT INTO "events" VALUES(19,25,'action',1800000241.5,1,'4-4@A',NULL,NULL);
INSERT INTO "events" VALUES(19,26,'action',1800000242.25,0,'3-2@B','move-159',NULL);
INSERT INTO "events" VALUES(19,27,'action',1800000242.875,1,'6-3@B',NULL,NULL);
INSERT INTO "events" VALUES(20,0,'open',1800000243.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "gaple"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "4fd87cb0d073364a578a94b1380e6192267f9aff1ca24f1debcc132ac64eb1dd", "deal": {"hands": [["6-0", "1-1", "5-5"], ["3-3", "5-0", "6-5"], ["4-2", "3-0", "4-0"], ["1-0", "4-1", "6-6"]], "rest": ["0-0", "6-3", "2-1", "3-1", "5-2", "5-4", "2-2", "6-1", "5-1", "2-0", "6-4", "4-4", "6-2", "3-2", "5-3", "4-3"], "lot": 0}, "next_secret": "6c611407ca21469aaa91ab5b5779e9eda0c8cf9445b4590091deff3b6486345d"}');
INSERT INTO "events" VALUES(20,1,'action',1800000244.25,0,'1-1','move-160',NULL);
INSERT INTO "events" VALUES(20,2,'action',1800000244.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(20,3,'action',1800000245.25,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(20,4,'action',1800000245.875,3,'4-1@A',NULL,NULL);
INSERT INTO "events" VALUES(20,5,'action',1800000246.625,0,'pass','move-161',NULL);
INSERT INTO "events" VALUES(20,6,'action',1800000247.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(20,7,'action',1800000247.875,2,'4-2@A',NULL,NULL);
INSERT INTO "events" VALUES(20,8,'action',1800000248.25,3,'1-0@B',NULL,NULL);
INSERT INTO "events" VALUES(20,9,'action',1800000249.0,0,'6-0@B','move-162',NULL);
INSERT INTO "events" VALUES(20,10,'action',1800000249.625,1,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(20,11,'action',1800000250.0,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(20,12,'action',1800000250.625,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(20,13,'action',1800000251.375,0,'5-5@B','move-163',NULL);
INSERT INTO "events" VALUES(21,0,'open',1800000252.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "international"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "974ca28a030ebd56b829919be2b9bd47d149904d1b2ca44721a967539fd775d4", "deal": {"hands": [["6-2", "5-3", "5-5"], ["6-5", "2-1", "3-0"], ["5-1", "0-0", "3-2"], ["4-4", "3-3", "6-1"]], "rest": ["5-0", "5-2", "6-3", "6-0", "1-1", "6-4", "2-0", "4-0", "4-2", "2-2", "1-0", "4-3", "5-4", "3-1", "6-6", "4-1"], "lot": 3}, "next_secret": "8d3df5cf896c442aa438f44f7cde68774e147bf147aad1ee49305ee36f3801f0"}');
INSERT INTO "events" VALUES(21,1,'action',1800000252.75,3,'3-3',NULL,NULL);
INSERT INTO "events" VALUES(21,2,'action',1800000253.5,0,'5-3@A','move-164',NULL);
INSERT INTO "events" VALUES(21,3,'action',1800000254.125,1,'6-5@A',NULL,NULL);
INSERT INTO "events" VALUES(21,4,'action',1800000254.5,2,'3-2@B',NULL,NULL);
INSERT INTO "events" VALUES(21,5,'action',1800000255.125,3,'6-1@A',NULL,NULL);
INSERT INTO "events" VALUES(21,6,'action',1800000255.875,0,'6-2@B','move-165',NULL);
INSERT INTO "events" VALUES(21,7,'action',1800000256.5,1,'2-1@A',NULL,NULL);
INSERT INTO "events" VALUES(21,8,'action',1800000256.875,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(21,9,'action',1800000257.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(21,10,'action',1800000258.25,0,'pass','move-166',NULL);
INSERT INTO "events" VALUES(21,11,'action',1800000258.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(22,0,'open',1800000260.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "quick"}, "1": {"player": 2, "entropy": "quick"}}, "secret": "893b7f0fde2ad2ffe1f4848e7a4ecfb14634af76bacab43734f45b0ea04b5970+c97ad3e4f0200e3ac9a2745a0c99eb24bfa39ae3c6cee232e415b4950413045a", "deal": {"hands": [["5-1", "4-4", "5-4", "4-1", "5-2", "3-1", "2-2"], ["4-0", "1-1", "3-0", "6-0", "3-2", "4-2", "0-0"]], "rest": ["6-3", "1-0", "6-5", "3-3", "5-3", "5-0", "6-1", "4-3", "2-0", "6-4", "5-5", "6-2", "6-6", "2-1"], "lot": 0}, "next_secret": "de0d123a25d8b4a456e1b714f588391277486f78f02b967fb6b8858b4e6f33df"}');
INSERT INTO "events" VALUES(22,1,'action',1800000261.0,0,'4-4','move-167',NULL);
INSERT INTO "events" VALUES(22,2,'action',1800000262.0,1,'4-0@A','move-168',NULL);
INSERT INTO "events" VALUES(22,3,'forfeit',1800000263.5,1,NULL,NULL,'{"why": "resigned", "ratings": [[1605, 105], [1395, -105]]}');
INSERT INTO "events" VALUES(22,4,'rematch',1800000264.25,1,NULL,NULL,'{"code": "FBFGYTWD"}');
INSERT INTO "events" VALUES(23,0,'open',1800000264.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "reserved": true}, "1": {"player": 2, "entropy": ""}}, "secret": "de0d123a25d8b4a456e1b714f588391277486f78f02b967fb6b8858b4e6f33df", "rematch_of": "SRHSZBBA"}');
INSERT INTO "events" VALUES(23,1,'close',1800000369.75,NULL,NULL,NULL,'{"why": "expired"}');
INSERT INTO "events" VALUES(24,0,'open',1800000265.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}, "2": {}}, "secret": "0c9426dba53b02d0767e481f8720ecfcfcdbc0ac9ceaa3b20dc8ed87f28839ca"}');
INSERT INTO "events" VALUES(24,1,'sit',1800000265.875,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(24,2,'stand',1800000266.375,1,NULL,NULL,'{"seats": {"1": {}}}');
INSERT INTO "events" VALUES(24,3,'sit',1800000267.25,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(24,4,'seat',1800000268.0,NULL,NULL,NULL,'{"seats": {"2": {"bot": "easy"}}, "deal": {"hands": [["5-5", "4-4", "4-1", "6-4", "6-0"], ["2-0", "6-5", "4-0", "0-0", "2-1"], ["3-2", "4-3", "5-2", "1-0", "3-3"]], "rest": ["6-6", "5-3", "5-4", "6-1", "2-2", "4-2", "6-2", "5-0", "3-1", "3-0", "5-1", "1-1", "6-3"], "lot": 0}, "next_secret": "1483d1b08c9d3b40308df4e592968757843ad7c63a68ed0670efd9bb235d7f44"}');
INSERT INTO "events" VALUES(24,5,'forfeit',1800000268.5,1,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(24,6,'timeout',1800000370.25,0,'5-5',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(24,7,'action',1800000370.75,1,'6-5@A',NULL,NULL);
INSERT INTO "events" VALUES(24,8,'action',1800000371.125,2,'5-2@B',NULL,NULL);
INSERT INTO "events" VALUES(24,9,'timeout',1800000472.375,0,'6-4@A',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(24,10,'action',1800000472.75,1,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(24,11,'action',1800000473.125,2,'1-0@A',NULL,NULL);
INSERT INTO "events" VALUES(24,12,'forfeit',1800000574.375,0,NULL,NULL,'{"why": "timeouts"}');
INSERT INTO "events" VALUES(25,0,'open',1800000575.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "takeback"}, "1": {"bot": "easy"}}, "secret": "6e82b2c47b2dbf66513616f52ace5074bc32ebf272ac0387c75bede84c702f5f", "deal": {"hands": [["6-2", "6-0", "6-5", "5-4", "4-2", "6-3", "5-3"], ["3-3", "2-2", "4-1", "1-1", "4-0", "1-0", "5-2"]], "rest": ["3-2", "3-1", "2-0", "4-3", "4-4", "5-5", "2-1", "6-1", "3-0", "6-4", "0-0", "6-6", "5-0", "5-1"], "lot": 1}, "next_secret": "dc3d1f317bd683b0619e7f2116174045405543aa3e3be99fb00b05222f2047f5"}');
INSERT INTO "events" VALUES(25,1,'action',1800000576.375,1,'3-3',NULL,NULL);
INSERT INTO "events" VALUES(25,2,'action',1800000577.125,0,'6-3@A','move-169',NULL);
INSERT INTO "events" VALUES(25,3,'action',1800000577.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(25,4,'action',1800000578.125,1,'3-2@B',NULL,NULL);
INSERT INTO "events" VALUES(25,5,'takeback',1800000579.125,0,NULL,NULL,'{"moves": 1}');
INSERT INTO "events" VALUES(25,6,'forfeit',1800000579.625,0,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(26,0,'open',1800000587.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 8, "reserved": true}, "1": {"player": 10, "reserved": true}}, "secret": "41e2b086899d300f28bd8500b6aa645f9d15aa4328ecc8bd5842a837d551acc6", "schedule": [1800000766.875, null]}');
INSERT INTO "events" VALUES(26,1,'sit',1800000588.75,0,NULL,NULL,'{"seats": {"0": {"player": 8, "entropy": ""}}}');
INSERT INTO "events" VALUES(26,2,'sit',1800000589.75,1,NULL,NULL,'{"seats": {"1": {"player": 10, "entropy": ""}}, "deal": {"hands": [["3-2", "5-3", "6-5"], ["4-2", "5-4", "4-4"]], "rest": ["2-0", "6-0", "6-3", "5-0", "3-3", "2-1", "6-1", "0-0", "6-6", "5-1", "4-0", "2-2", "6-2", "4-1", "3-1", "5-5", "1-0", "3-0", "1-1", "5-2", "4-3", "6-4"], "lot": 1}, "next_secret": "15012aa289cfe03718461e0c6310122568c4835f8f50dbddc2a53d40644454cf"}');
INSERT INTO "events" VALUES(26,3,'action',1800000590.75,1,'4-4','move-170',NULL);
INSERT INTO "events" VALUES(26,4,'action',1800000591.5,0,'pass','move-171',NULL);
INSERT INTO "events" VALUES(26,5,'action',1800000592.5,1,'4-2@A','move-172',NULL);
INSERT INTO "events" VALUES(26,6,'action',1800000593.25,0,'3-2@A','move-173',NULL);
INSERT INTO "events" VALUES(26,7,'action',1800000594.25,1,'5-4@B','move-174','{"deal": {"hands": [["4-4", "4-3", "6-5"], ["3-1", "6-6", "5-0"]], "rest": ["0-0", "5-3", "3-3", "3-2", "6-4", "5-1", "4-1", "1-0", "6-2", "3-0", "5-4", "6-3", "6-0", "4-0", "6-1", "1-1", "2-2", "2-0", "4-2", "2-1", "5-2", "5-5"], "lot": 0}, "next_secret": "0dd118856bdf6bbeb365f9918f562db0ef414b8e7dca0063d6900d40be298ca3"}');
INSERT INTO "events" VALUES(26,8,'action',1800000595.25,1,'6-6','move-175',NULL);
INSERT INTO "events" VALUES(26,9,'action',1800000596.0,0,'6-5@A','move-176',NULL);
INSERT INTO "events" VALUES(26,10,'action',1800000597.0,1,'5-0@A','move-177',NULL);
INSERT INTO "events" VALUES(26,11,'action',1800000597.75,0,'pass','move-178',NULL);
INSERT INTO "events" VALUES(26,12,'action',1800000598.75,1,'pass','move-179',NULL);
INSERT INTO "events" VALUES(27,0,'open',1800000587.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 9, "reserved": true}, "1": {"player": 7, "reserved": true}}, "secret": "41e2b086899d300f28bd8500b6aa645f9d15aa4328ecc8bd5842a837d551acc6", "schedule": [1800000767.125, null]}');
INSERT INTO "events" VALUES(27,1,'sit',1800000600.25,0,NULL,NULL,'{"seats": {"0": {"player": 9, "entropy": ""}}}');
INSERT INTO "events" VALUES(27,2,'sit',1800000601.25,1,NULL,NULL,'{"seats": {"1": {"player": 7, "entropy": ""}}, "deal": {"hands": [["3-2", "5-3", "6-5"], ["4-2", "5-4", "4-4"]], "rest": ["2-0", "6-0", "6-3", "5-0", "3-3", "2-1", "6-1", "0-0", "6-6", "5-1", "4-0", "2-2", "6-2", "4-1", "3-1", "5-5", "1-0", "3-0", "1-1", "5-2", "4-3", "6-4"], "lot": 1}, "next_secret": "15012aa289cfe03718461e0c6310122568c4835f8f50dbddc2a53d40644454cf"}');
INSERT INTO "events" VALUES(27,3,'action',1800000602.25,1,'4-4','move-180',NULL);
INSERT INTO "events" VALUES(27,4,'action',1800000603.0,0,'pass','move-181',NULL);
INSERT INTO "events" VALUES(27,5,'action',1800000604.0,1,'4-2@A','move-182',NULL);
INSERT INTO "events" VALUES(27,6,'action',1800000604.75,0,'3-2@A','move-183',NULL);
INSERT INTO "events" VALUES(27,7,'action',1800000605.75,1,'5-4@B','move-184','{"deal": {"hands": [["4-4", "4-3", "6-5"], ["3-1", "6-6", "5-0"]], "rest": ["0-0", "5-3", "3-3", "3-2", "6-4", "5-1", "4-1", "1-0", "6-2", "3-0", "5-4", "6-3", "6-0", "4-0", "6-1", "1-1", "2-2", "2-0", "4-2", "2-1", "5-2", "5-5"], "lot": 0}, "next_secret": "0dd118856bdf6bbeb365f9918f562db0ef414b8e7dca0063d6900d40be298ca3"}');
INSERT INTO "events" VALUES(27,8,'action',1800000606.75,1,'6-6','move-185',NULL);
INSERT INTO "events" VALUES(27,9,'action',1800000607.5,0,'6-5@A','move-186',NULL);
INSERT INTO "events" VALUES(27,10,'action',1800000608.5,1,'5-0@A','move-187',NULL);
INSERT INTO "events" VALUES(27,11,'action',1800000609.25,0,'pass','move-188',NULL);
INSERT INTO "events" VALUES(27,12,'action',1800000610.25,1,'pass','move-189',NULL);
INSERT INTO "events" VALUES(28,0,'open',1800000643.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 2, "entropy": ""}, "1": {}}, "secret": "461227764b44362c443cecc054c190af21e12402e6ab708281abeb43a72a0bcf"}');
INSERT INTO "events" VALUES(29,0,'open',1800000644.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 2, "entropy": ""}, "1": {"player": 1, "entropy": ""}}, "secret": "22643925195799f97114a37b104eadf4e3ba886c4dc489fda6eda33f89daa94c+523ec8c591a6dd1515453efdaa989484ec2a85a2fe732d213ee515d7328326a4", "deal": {"hands": [["1-0", "4-4", "3-0", "1-1", "6-6", "6-4", "3-3"], ["6-3", "3-1", "2-0", "6-2", "4-1", "5-4", "2-1"]], "rest": ["4-2", "3-2", "5-2", "4-0", "5-0", "6-1", "4-3", "0-0", "5-1", "5-5", "5-3", "6-0", "2-2", "6-5"], "lot": 1}, "next_secret": "194ffb3439c4389716d07ee728d15dd56c7557cdb70a79245113eecc6bce0647"}');
INSERT INTO "events" VALUES(29,1,'forfeit',1800000644.75,0,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(30,0,'open',1800000645.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {"bot": "hard"}}, "secret": "3bad8648d30fc4d2010e94cada20defec4ed608af794c47befec03ea82c7de34", "preface": {"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-6", "3-1", "1-0"], ["6-3", "5-4", "2-2"]], "rest": ["0-0", "4-4", "1-1", "3-2", "6-4", "6-2", "4-2", "5-3", "3-3", "6-1", "6-0", "5-5", "6-5", "4-1", "5-2", "4-0", "3-0", "4-3", "5-1", "2-0", "2-1", "5-0"], "lot": 0}, "actions": ["6-6", "6-3@A"]}}');
INSERT INTO "events" VALUES(30,1,'action',1800000646.0,0,'3-1@A','move-190',NULL);
INSERT INTO "events" VALUES(30,2,'action',1800000646.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(30,3,'action',1800000647.375,0,'1-0@A','move-191',NULL);
INSERT INTO "events" VALUES(31,0,'open',1800000648.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}}, "secret": "4ea8d79ee0ea542537584964e770c5b441f0a1d21f17a157a60d848407a9a897"}');
INSERT INTO "events" VALUES(31,1,'sit',1800000649.625,1,NULL,NULL,'{"seats": {"1": {"player": 2, "entropy": ""}}, "deal": {"hands": [["4-3", "4-0", "1-0"], ["2-1", "3-1", "2-0"]], "rest": ["5-2", "6-3", "5-0", "3-0", "4-1", "6-1", "6-2", "6-4", "2-2", "4-4", "3-3", "0-0", "5-3", "6-6", "5-1", "6-5", "5-4", "6-0", "3-2", "5-5", "4-2", "1-1"], "lot": 0}, "next_secret": "66f9c98eda9559e51f407ef3810f7e60f122f25344156a75baaf0791d5d5e758"}');
INSERT INTO "events" VALUES(31,2,'action',1800000650.375,0,'4-3','move-192',NULL);
INSERT INTO "events" VALUES(31,3,'action',1800000651.375,1,'3-1@B','move-193',NULL);
INSERT INTO "events" VALUES(31,4,'action',1800000652.125,0,'4-0@A','move-194',NULL);
INSERT INTO "events" VALUES(31,5,'action',1800000653.125,1,'2-0@A','move-195',NULL);
INSERT INTO "events" VALUES(31,6,'action',1800000653.875,0,'1-0@B','move-196','{"deal": {"hands": [["1-1", "6-0", "2-2"], ["5-1", "6-5", "5-2"]], "rest": ["2-0", "3-2", "5-5", "4-3", "4-1", "0-0", "5-4", "4-4", "6-2", "6-4", "3-0", "4-0", "4-2", "5-3", "5-0", "3-3", "1-0", "6-3", "6-6", "6-1", "2-1", "3-1"], "lot": 0}, "next_secret": "2382f71c7cab7b68cd9db69c54a14303da3fe2da9c163a806feddee49f999082"}');
INSERT INTO "events" VALUES(32,0,'open',1800000654.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "waiting"}, "1": {}}, "secret": "59f68eba565af93a415133656c2654a9a33b9c5c6294f429819fb3c0e5d4667e"}');
CREATE TABLE invitations (
	code TEXT NOT NULL, 
	note TEXT NOT NULL, 
	uses INTEGER NOT NULL, 
	used INTEGER NOT NULL, 
	revoked BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (code)
);
INSERT INTO "invitations" VALUES('SSX2AQDJ','Neighbours',2,1,0,1800000580.125,1800605380.125);
CREATE TABLE leaderboards (
	player_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_leaderboards PRIMARY KEY (player_id, variant), 
	CONSTRAINT fk_leaderboards_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "leaderboards" VALUES(1,'block',25.0,8.33333333333333392545e+00,0);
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
INSERT INTO "messages" VALUES(1,22,1,0,'¡Capicúa! ''ñ'' 🁫',NULL,1800000262.875);
INSERT INTO "messages" VALUES(2,22,2,1,NULL,'good-game',1800000263.25);
CREATE TABLE offers (
	code TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_offers PRIMARY KEY (code, player_id)
);
INSERT INTO "offers" VALUES('FBFGYTWD',2,1800000264.75);
CREATE TABLE operator_log (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	operator TEXT, 
	action TEXT NOT NULL, 
	player_id INTEGER, 
	detail TEXT NOT NULL, 
	CONSTRAINT pk_operator_log PRIMARY KEY (id)
);
INSERT INTO "operator_log" VALUES(1,1.79872916512203812598e+09,NULL,'ban',4,'Dani (@dani)');
INSERT INTO "operator_log" VALUES(2,1.79872917291547322268e+09,NULL,'promote',1,'Ana (@ana)');
INSERT INTO "operator_log" VALUES(3,1800000580.125,'ana','club',NULL,'Peña · Thursdays at eight');
INSERT INTO "operator_log" VALUES(4,1800000580.125,'ana','invite',NULL,'SSX2AQDJ Neighbours');
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	username TEXT, 
	password_hash TEXT, 
	banned BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, operator BOOLEAN DEFAULT 0 NOT NULL, invited BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT uq_players_username UNIQUE (username)
);
INSERT INTO "players" VALUES(1,'Ana','ana','$argon2id$v=19$m=8,t=1,p=1$bn8Vdynie/I$kBpQYg',0,1800000000.375,1,0);
INSERT INTO "players" VALUES(2,'Beto',NULL,NULL,0,1800000000.5,0,0);
INSERT INTO "players" VALUES(3,'',NULL,NULL,0,0.0,0,0);
INSERT INTO "players" VALUES(4,'Dani','dani','$argon2id$v=19$m=8,t=1,p=1$S2SLQbiQpAo$hQ78bg',1,1800000000.75,0,0);
INSERT INTO "players" VALUES(5,'Guest 5350',NULL,NULL,0,1800000580.25,0,1);
INSERT INTO "players" VALUES(6,'Olga',NULL,NULL,0,1800000584.0,0,0);
INSERT INTO "players" VALUES(7,'P1',NULL,NULL,0,1800000584.5,0,0);
INSERT INTO "players" VALUES(8,'P2',NULL,NULL,0,1800000584.875,0,0);
INSERT INTO "players" VALUES(9,'P3',NULL,NULL,0,1800000585.25,0,0);
INSERT INTO "players" VALUES(10,'P4',NULL,NULL,0,1800000585.625,0,0);
INSERT INTO "players" VALUES(11,'Olga',NULL,NULL,0,1800000642.125,0,0);
INSERT INTO "players" VALUES(12,'P1',NULL,NULL,0,1800000642.75,0,0);
INSERT INTO "players" VALUES(13,'P2',NULL,NULL,0,1800000643.125,0,0);
CREATE TABLE progress (
	player_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	stored_at DOUBLE NOT NULL, 
	entry JSON NOT NULL, 
	CONSTRAINT pk_progress PRIMARY KEY (player_id, kind, "key"), 
	CONSTRAINT fk_progress_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "progress" VALUES(1,'match','B3DV35JM',1800000004.375,'{"kind": "match", "key": "B3DV35JM", "at": 1800000004, "game": "block", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','2VRFRT54',1800000013.125,'{"kind": "match", "key": "2VRFRT54", "at": 1800000013, "game": "draw", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','PYECDDBW',1800000047.625,'{"kind": "match", "key": "PYECDDBW", "at": 1800000047, "game": "muggins", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','RVQMEVFJ',1800000062.875,'{"kind": "match", "key": "RVQMEVFJ", "at": 1800000062, "game": "all-fives", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','FD7BE65V',1800000067.375,'{"kind": "match", "key": "FD7BE65V", "at": 1800000067, "game": "fives-and-threes", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','6KSPXN9H',1800000088.75,'{"kind": "match", "key": "6KSPXN9H", "at": 1800000088, "game": "bergen", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','Q42SWC39',1800000097.25,'{"kind": "match", "key": "Q42SWC39", "at": 1800000097, "game": "partnership", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','4GG5R5KY',1800000103.25,'{"kind": "match", "key": "4GG5R5KY", "at": 1800000103, "game": "cuban", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','MY28S9JN',1800000112.625,'{"kind": "match", "key": "MY28S9JN", "at": 1800000112, "game": "puerto-rican", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','3EARGADQ',1800000121.125,'{"kind": "match", "key": "3EARGADQ", "at": 1800000121, "game": "dominican", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','TZNX8TYP',1800000126.375,'{"kind": "match", "key": "TZNX8TYP", "at": 1800000126, "game": "jamaican", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','4DS4CHW8',1800000139.125,'{"kind": "match", "key": "4DS4CHW8", "at": 1800000139, "game": "mexican-train", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','SN4657JW',1800000183.875,'{"kind": "match", "key": "SN4657JW", "at": 1800000183, "game": "chicken-foot", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','Z6FFCGQK',1800000198.0,'{"kind": "match", "key": "Z6FFCGQK", "at": 1800000197, "game": "five-up", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','6PC8D5MX',1800000203.625,'{"kind": "match", "key": "6PC8D5MX", "at": 1800000203, "game": "sniff", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','BR9CKKEP',1800000210.5,'{"kind": "match", "key": "BR9CKKEP", "at": 1800000210, "game": "all-threes", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','DQXEHEF9',1800000217.375,'{"kind": "match", "key": "DQXEHEF9", "at": 1800000217, "game": "matador", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','GADJXW8B',1800000223.625,'{"kind": "match", "key": "GADJXW8B", "at": 1800000223, "game": "brazilian", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','MW4E3FZM',1800000243.0,'{"kind": "match", "key": "MW4E3FZM", "at": 1800000242, "game": "kozel", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','UA94YAZU',1800000251.5,'{"kind": "match", "key": "UA94YAZU", "at": 1800000251, "game": "gaple", "level": "easy", "outcome": "win", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'match','3EPVK85X',1800000259.0,'{"kind": "match", "key": "3EPVK85X", "at": 1800000258, "game": "international", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": false}');
INSERT INTO "progress" VALUES(1,'puzzle','237zxbbd',1800000575.125,'{"kind": "puzzle", "key": "237zxbbd", "at": 1800000575, "solved": true, "action": "3-0@A", "themes": ["block"], "rating": 1160}');
INSERT INTO "progress" VALUES(1,'daily','2027-01-15',1800000575.5,'{"kind": "daily", "key": "2027-01-15", "at": 1800000575, "margin": 8, "computer": 67, "actions": ["5-0@A", "6-0@A", "1-0@A", "2-0@A", "4-4@B", "5-4@A", "draw", "1-1@B", "3-0@B"]}');
INSERT INTO "progress" VALUES(1,'match','YZ6WGWPJ',1800000579.75,'{"kind": "match", "key": "YZ6WGWPJ", "at": 1800000579, "game": "draw", "level": "easy", "outcome": "loss", "opponent": null, "taken_back": true}');
CREATE TABLE puzzle_ratings (
	puzzle TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	tries INTEGER NOT NULL, 
	CONSTRAINT pk_puzzle_ratings PRIMARY KEY (puzzle)
);
INSERT INTO "puzzle_ratings" VALUES('237zxbbd',1.14583397228039348195e+03,1);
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
CREATE TABLE reports (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	reporter_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	note TEXT NOT NULL, 
	table_code TEXT, 
	chat JSON NOT NULL, 
	at DOUBLE NOT NULL, 
	closed BOOLEAN NOT NULL, 
	CONSTRAINT fk_reports_reporter_id FOREIGN KEY(reporter_id) REFERENCES players (id), 
	CONSTRAINT fk_reports_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "reports" VALUES(1,2,1,'Ana','other','Slow','SRHSZBBA','[{"id": 1, "player": 1, "seat": 0, "name": "Ana", "text": "\u00a1Capic\u00faa! ''\u00f1'' \ud83c\udc6b", "phrase": null, "at": 1800000262.875}, {"id": 2, "player": 2, "seat": 1, "name": "Beto", "text": null, "phrase": "good-game", "at": 1800000263.25}]',1800000580.75,0);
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
INSERT INTO "reviews" VALUES('SAWF2XPK',1,0,0,1800000655.5);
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
INSERT INTO "seats" VALUES(1,0,0,1,NULL,1800000004.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(1,1,1,NULL,'easy',1800000004.25,'win',NULL,9,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,0,1,NULL,1800000013.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1,NULL,'easy',1800000013.0,'win',NULL,28,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,0,1,NULL,1800000047.5,'win',NULL,20,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,1,NULL,'easy',1800000047.5,'loss',NULL,15,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,0,1,NULL,1800000062.75,'win',NULL,30,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,1,NULL,'easy',1800000062.75,'loss',NULL,15,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,0,1,NULL,1800000067.25,'win',NULL,2,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,1,NULL,'easy',1800000067.25,'loss',NULL,1,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,0,1,NULL,1800000088.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,1,NULL,'easy',1800000088.625,'win',NULL,8,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,0,1,NULL,1800000097.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,1,1,NULL,'easy',1800000097.125,'win',NULL,10,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,0,NULL,'easy',1800000097.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,3,1,NULL,'easy',1800000097.125,'win',NULL,10,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,0,0,1,NULL,1800000103.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,1,1,NULL,'easy',1800000103.125,'win',NULL,8,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,2,0,NULL,'easy',1800000103.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,3,1,NULL,'easy',1800000103.125,'win',NULL,8,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,0,0,1,NULL,1800000112.5,'win',NULL,23,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,1,1,NULL,'easy',1800000112.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,2,0,NULL,'easy',1800000112.5,'win',NULL,23,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,3,1,NULL,'easy',1800000112.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,0,0,1,NULL,1800000121.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,1,1,NULL,'easy',1800000121.0,'win',NULL,33,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,2,0,NULL,'easy',1800000121.0,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,3,1,NULL,'easy',1800000121.0,'win',NULL,33,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,0,0,1,NULL,1800000126.25,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,1,1,NULL,'easy',1800000126.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,2,0,NULL,'easy',1800000126.25,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,3,1,NULL,'easy',1800000126.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(12,0,0,1,NULL,1800000139.0,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,1,1,NULL,'easy',1800000139.0,'loss',NULL,14,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,0,0,1,NULL,1800000183.75,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(13,1,1,NULL,'easy',1800000183.75,'loss',NULL,8,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(14,0,0,1,NULL,1800000197.875,'win',NULL,7,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(14,1,1,NULL,'easy',1800000197.875,'loss',NULL,4,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(15,0,0,1,NULL,1800000203.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(15,1,1,NULL,'easy',1800000203.5,'win',NULL,5,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(16,0,0,1,NULL,1800000210.375,'win',NULL,6,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(16,1,1,NULL,'easy',1800000210.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(17,0,0,1,NULL,1800000217.25,'win',NULL,16,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(17,1,1,NULL,'easy',1800000217.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,0,0,1,NULL,1800000223.5,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(18,1,1,NULL,'easy',1800000223.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,2,0,NULL,'easy',1800000223.5,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(18,3,1,NULL,'easy',1800000223.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,0,0,1,NULL,1800000242.875,'loss',NULL,31,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,1,1,NULL,'easy',1800000242.875,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(20,0,0,1,NULL,1800000251.375,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(20,1,1,NULL,'easy',1800000251.375,'loss',NULL,11,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(20,2,2,NULL,'easy',1800000251.375,'loss',NULL,7,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(20,3,3,NULL,'easy',1800000251.375,'loss',NULL,12,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(21,0,0,1,NULL,1800000258.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(21,1,1,NULL,'easy',1800000258.875,'win',NULL,27,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(21,2,0,NULL,'easy',1800000258.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(21,3,1,NULL,'easy',1800000258.875,'win',NULL,27,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(22,0,0,1,NULL,1800000263.5,'win',NULL,0,0,0,1605,105);
INSERT INTO "seats" VALUES(22,1,1,2,NULL,1800000263.5,'loss','resigned',0,0,0,1395,-105);
INSERT INTO "seats" VALUES(23,0,0,NULL,NULL,1800000369.75,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(23,1,1,2,NULL,1800000369.75,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(24,0,0,1,NULL,1800000574.375,'loss','timeouts',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(24,1,1,3,NULL,1800000268.5,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(24,2,2,NULL,'easy',1800000574.375,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(25,0,0,1,NULL,1800000579.625,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(25,1,1,NULL,'easy',1800000579.625,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(26,0,0,8,NULL,1800000598.75,'loss',NULL,0,2,0,NULL,NULL);
INSERT INTO "seats" VALUES(26,1,1,10,NULL,1800000598.75,'win',NULL,34,2,2,NULL,NULL);
INSERT INTO "seats" VALUES(27,0,0,9,NULL,1800000610.25,'loss',NULL,0,2,0,NULL,NULL);
INSERT INTO "seats" VALUES(27,1,1,7,NULL,1800000610.25,'win',NULL,34,2,2,NULL,NULL);
INSERT INTO "seats" VALUES(28,0,0,2,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(28,1,1,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(29,0,0,2,NULL,1800000644.75,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(29,1,1,1,NULL,1800000644.75,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(30,0,0,1,NULL,1800000647.375,NULL,NULL,13,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(30,1,1,NULL,'hard',1800000647.375,NULL,NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(31,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(31,1,1,2,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(32,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(32,1,1,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('562890dd41895d5e',1800000655.375);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('eb73a3339c5210f3e7474a2f8b2e7c853e37135c6dd8c3a44f15794b7774dcd6',1,'cf12b12ce31f80171ddeec65245a2190d543ca333f6ab7e46ab4363778d15865',1800000000.375);
INSERT INTO "sessions" VALUES('07ed3f7b03d21cfa2d7a51d418515f00cb0d6174d8735a5028c118d802235e61',2,'684b042de0b2fd39f3f4262dff725537b727b363fdb21fca182e65b95013d9c5',1800000000.5);
INSERT INTO "sessions" VALUES('cb8f76b117804669946c6490001bae74f9473c05cbe091bdfddbffbe78b063a5',5,'6a094ae5be6efa676aab504d16e678ecd4a4094f91f35de78bd1c61f37cbfcbd',1800000580.25);
INSERT INTO "sessions" VALUES('5bff2d796027a509c502a8b4832bf413d011c47b0a2b1c43cc4aee0928896f67',6,'9bb033dd68436011c679a14b8ea34f3288ebcda5c94eb7eaad59c8ab71b6a32f',1800000584.0);
INSERT INTO "sessions" VALUES('0c50784d8a8fd3ed49d6eee038e469e2b57548760d5e782f3c45312d560c7195',7,'85230127e106dc4def9fea4f3f2a33b46cc8dd72dbf88f3e3b92d802393490a6',1800000584.5);
INSERT INTO "sessions" VALUES('859c9572c10682ee8560fcc2f6604c69f7b7c9afe6d586261a93e517634d4a7d',8,'167b6421b2ef7d56465a7ffbd83647fbe2d7d96a4c59dd3345c4a307466665d9',1800000584.875);
INSERT INTO "sessions" VALUES('4c2db9f22f20ae3b344c1490e8c456d7722760a3a81b8739af64a8532ef4953c',9,'bdc4d65955aa620aae5fdf21fa3aa86870815bea0de8d501ffc633a15e2a7ab1',1800000585.25);
INSERT INTO "sessions" VALUES('5861f37513fe60a8d3ffb4b8eef4f743d3a10b3a2bef21b955b423a9b00354ba',10,'18a36ebd84318e88e8a1733add92a4146c96ab1e26df028131868afb03f581fb',1800000585.625);
INSERT INTO "sessions" VALUES('3cf1022c36840424a4422ced3a6a8feaab2e954614ea54c73dcc5a01e5475158',11,'6a39524cbb3ae46997e9511488a3cb7be8502025af52ee5fbd93d24ce3726f57',1800000642.125);
INSERT INTO "sessions" VALUES('57464702e3181b07597b498a8f1bde270dcc06aa56e24ccc3f6a105dbfed4625',12,'86b8ab480e0a6b69d174fadc8ee33cc5509e38c0418113c067afafcd5d9d14d7',1800000642.75);
INSERT INTO "sessions" VALUES('7d7842a98fc35b9cc0d62273246f6e3b01b24c58a000fe1debf7f2f9a9616687',13,'bd8572c400fbdff70ae3bacd94461a1fb613b8560b48132beab73a7ea394affa',1800000643.125);
CREATE TABLE snapshots (
	table_id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (table_id, seq), 
	CONSTRAINT fk_snapshots_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "snapshots" VALUES(1,4,4,'{"seq": 4, "changed_at": 1800000003.625, "secret": "abce2406c726af011b235fdbdce39eaf30cac3dc7fa240b6ef5903f3f0d02786", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000003.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000006.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-1", "4-2", "3-0"], ["6-1", "6-0", "5-5"]], "rest": ["1-1", "6-5", "2-0", "4-1", "3-2", "3-3", "5-3", "2-1", "6-2", "0-0", "6-3", "6-6", "6-4", "2-2", "3-1", "4-3", "1-0", "5-2", "4-4", "5-4", "5-0", "4-0"], "lot": 0}, "actions": ["5-5", "5-1@A", "6-1@A", "pass"]}], "proofs": [["66fc4e1507479dbaf429a5a3031662499f373a01d80eef87056f42757c9df4f5", ["block", ""]]]}');
INSERT INTO "snapshots" VALUES(2,4,4,'{"seq": 4, "changed_at": 1800000007.875, "secret": "bd51276d1fb3122e8a1e9747731315e4795d51676dd8eb41766619477c7ed8bb", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "5-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000009.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000010.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [3, 2]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-1", "3-0", "4-1"], ["5-0", "6-4", "5-1"]], "rest": ["2-2", "4-3", "2-0", "6-6", "1-0", "4-2", "1-1", "6-2", "6-3", "6-0", "3-1", "0-0", "5-5", "3-2", "2-1", "4-4", "5-3", "5-2", "6-5", "3-3", "4-0", "5-4"], "lot": 1}, "actions": ["6-1", "6-4@A", "4-1@A", "5-1@A"]}], "proofs": [["6b121aba61d08929d76689be4519a9c04770b44d104f20f1e0bb7e080a5a9464", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(2,8,4,'{"seq": 8, "changed_at": 1800000010.875, "secret": "bd51276d1fb3122e8a1e9747731315e4795d51676dd8eb41766619477c7ed8bb", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000010.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000010.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [3, 2]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-1", "3-0", "4-1"], ["5-0", "6-4", "5-1"]], "rest": ["2-2", "4-3", "2-0", "6-6", "1-0", "4-2", "1-1", "6-2", "6-3", "6-0", "3-1", "0-0", "5-5", "3-2", "2-1", "4-4", "5-3", "5-2", "6-5", "3-3", "4-0", "5-4"], "lot": 1}, "actions": ["6-1", "6-4@A", "4-1@A", "5-1@A", "draw", "draw", "draw", "draw"]}], "proofs": [["6b121aba61d08929d76689be4519a9c04770b44d104f20f1e0bb7e080a5a9464", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(3,40,4,'{"seq": 40, "changed_at": 1800000040.75, "secret": "794ae4c87b466952299444a69215c173577c0489b3d2a423edf2ef95e2546d14", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "1-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000040.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000045.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [13, 12]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["2-2", "5-4", "1-1"], ["5-0", "0-0", "5-2"]], "rest": ["5-3", "5-5", "6-4", "6-5", "6-6", "3-2", "6-0", "4-2", "4-0", "5-1", "4-1", "3-1", "4-4", "4-3", "2-1", "3-0", "3-3", "2-0", "6-1", "6-2", "1-0", "6-3"], "lot": 0}, "actions": ["2-2", "5-2@A", "5-4@A", "draw", "draw", "draw", "6-4@A", "draw", "6-5@A", "5-3@A", "draw", "draw", "3-2@A", "draw", "draw", "4-2@B", "draw", "4-0@B", "5-0@B", "draw", "5-1@B", "draw", "4-1@B", "draw", "draw", "4-4@B", "draw", "4-3@B", "3-1@B", "draw", "2-1@B", "draw", "draw", "draw", "2-0@A", "6-0@A", "6-6@A", "draw", "6-1@A", "1-1@A"]}], "proofs": [["779a65403a1cbca1d03f26b45751d497e88a01c70df4e0de3655bc9da6aa9988", ["muggins", ""]]]}');
INSERT INTO "snapshots" VALUES(3,44,4,'{"seq": 44, "changed_at": 1800000043.5, "secret": "794ae4c87b466952299444a69215c173577c0489b3d2a423edf2ef95e2546d14", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "1-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000043.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000048.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [13, 12]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["2-2", "5-4", "1-1"], ["5-0", "0-0", "5-2"]], "rest": ["5-3", "5-5", "6-4", "6-5", "6-6", "3-2", "6-0", "4-2", "4-0", "5-1", "4-1", "3-1", "4-4", "4-3", "2-1", "3-0", "3-3", "2-0", "6-1", "6-2", "1-0", "6-3"], "lot": 0}, "actions": ["2-2", "5-2@A", "5-4@A", "draw", "draw", "draw", "6-4@A", "draw", "6-5@A", "5-3@A", "draw", "draw", "3-2@A", "draw", "draw", "4-2@B", "draw", "4-0@B", "5-0@B", "draw", "5-1@B", "draw", "4-1@B", "draw", "draw", "4-4@B", "draw", "4-3@B", "3-1@B", "draw", "2-1@B", "draw", "draw", "draw", "2-0@A", "6-0@A", "6-6@A", "draw", "6-1@A", "1-1@A", "draw", "6-2@B", "draw", "1-0@A"]}], "proofs": [["779a65403a1cbca1d03f26b45751d497e88a01c70df4e0de3655bc9da6aa9988", ["muggins", ""]]]}');
INSERT INTO "snapshots" VALUES(3,48,4,'{"seq": 48, "changed_at": 1800000046.125, "secret": "794ae4c87b466952299444a69215c173577c0489b3d2a423edf2ef95e2546d14", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "6-3@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000048.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000052.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [13, 12]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["2-2", "5-4", "1-1"], ["5-0", "0-0", "5-2"]], "rest": ["5-3", "5-5", "6-4", "6-5", "6-6", "3-2", "6-0", "4-2", "4-0", "5-1", "4-1", "3-1", "4-4", "4-3", "2-1", "3-0", "3-3", "2-0", "6-1", "6-2", "1-0", "6-3"], "lot": 0}, "actions": ["2-2", "5-2@A", "5-4@A", "draw", "draw", "draw", "6-4@A", "draw", "6-5@A", "5-3@A", "draw", "draw", "3-2@A", "draw", "draw", "4-2@B", "draw", "4-0@B", "5-0@B", "draw", "5-1@B", "draw", "4-1@B", "draw", "draw", "4-4@B", "draw", "4-3@B", "3-1@B", "draw", "2-1@B", "draw", "draw", "draw", "2-0@A", "6-0@A", "6-6@A", "draw", "6-1@A", "1-1@A", "draw", "6-2@B", "draw", "1-0@A", "0-0@A", "3-0@A", "draw", "6-3@A"]}], "proofs": [["779a65403a1cbca1d03f26b45751d497e88a01c70df4e0de3655bc9da6aa9988", ["muggins", ""]]]}');
INSERT INTO "snapshots" VALUES(4,12,4,'{"seq": 12, "changed_at": 1800000055.875, "secret": "280d08ffb36933e785375880147f6c3b9c20b6a4ad47eb81f62f2257fa6730e0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000059.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000063.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[6, 5], [9, 8]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["2-0", "4-2", "6-6"], ["0-0", "5-1", "1-1"]], "rest": ["4-1", "4-0", "1-0", "2-2", "6-2", "6-3", "5-2", "3-0", "3-1", "2-1", "5-4", "3-2", "3-3", "5-3", "6-5", "6-1", "6-0", "5-0", "6-4", "5-5", "4-4", "4-3"], "lot": 1}, "actions": ["0-0", "2-0@A", "draw", "draw", "4-0@B", "4-2@A", "4-1@A", "draw", "1-0@A", "draw", "draw", "draw"]}], "proofs": [["f8fca009ed18f79d532a45054c0b25a1d2640df01beac803b6b27ae0271e6806", ["all-fives", ""]]]}');
INSERT INTO "snapshots" VALUES(4,16,4,'{"seq": 16, "changed_at": 1800000058.0, "secret": "280d08ffb36933e785375880147f6c3b9c20b6a4ad47eb81f62f2257fa6730e0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000058.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000067.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[6, 5], [9, 8]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["2-0", "4-2", "6-6"], ["0-0", "5-1", "1-1"]], "rest": ["4-1", "4-0", "1-0", "2-2", "6-2", "6-3", "5-2", "3-0", "3-1", "2-1", "5-4", "3-2", "3-3", "5-3", "6-5", "6-1", "6-0", "5-0", "6-4", "5-5", "4-4", "4-3"], "lot": 1}, "actions": ["0-0", "2-0@A", "draw", "draw", "4-0@B", "4-2@A", "4-1@A", "draw", "1-0@A", "draw", "draw", "draw", "draw", "draw", "3-0@A", "draw"]}], "proofs": [["f8fca009ed18f79d532a45054c0b25a1d2640df01beac803b6b27ae0271e6806", ["all-fives", ""]]]}');
INSERT INTO "snapshots" VALUES(4,20,4,'{"seq": 20, "changed_at": 1800000061.125, "secret": "280d08ffb36933e785375880147f6c3b9c20b6a4ad47eb81f62f2257fa6730e0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "2-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000061.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000069.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[6, 5], [9, 8]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["2-0", "4-2", "6-6"], ["0-0", "5-1", "1-1"]], "rest": ["4-1", "4-0", "1-0", "2-2", "6-2", "6-3", "5-2", "3-0", "3-1", "2-1", "5-4", "3-2", "3-3", "5-3", "6-5", "6-1", "6-0", "5-0", "6-4", "5-5", "4-4", "4-3"], "lot": 1}, "actions": ["0-0", "2-0@A", "draw", "draw", "4-0@B", "4-2@A", "4-1@A", "draw", "1-0@A", "draw", "draw", "draw", "draw", "draw", "3-0@A", "draw", "3-1@A", "1-1@A", "draw", "2-1@A"]}], "proofs": [["f8fca009ed18f79d532a45054c0b25a1d2640df01beac803b6b27ae0271e6806", ["all-fives", ""]]]}');
INSERT INTO "snapshots" VALUES(5,4,4,'{"seq": 4, "changed_at": 1800000066.5, "secret": "93016c6dc8a0905d94f3d49a6d57bdd9f5af4731b769e8a076f6035283b97857", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "5-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000068.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000069.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [3, 2]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["6-2", "6-5", "4-2"], ["5-0", "5-1", "1-1"]], "rest": ["1-0", "4-1", "5-2", "6-3", "3-3", "4-0", "3-0", "6-0", "5-4", "0-0", "5-5", "3-2", "5-3", "4-4", "6-4", "6-1", "2-0", "6-6", "4-3", "2-2", "3-1", "2-1"], "lot": 0}, "actions": ["6-2", "pass", "6-5@A", "5-1@A"]}], "proofs": [["1e3c9802e3b559cf1ceaff0307dd7d0042c6b983292090b08e762e7324b7842b", ["fives-and-threes", ""]]]}');
INSERT INTO "snapshots" VALUES(6,20,4,'{"seq": 20, "changed_at": 1800000082.0, "secret": "4f1ac1b1c52c5baebabafb196cfdb87893dbc484fc11e348ba9c3d4b20e5892b", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "4-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000083.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000083.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[19, 18]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["3-1", "4-1", "1-1"], ["5-0", "3-3", "2-0"]], "rest": ["0-0", "4-0", "5-1", "3-0", "6-3", "2-1", "4-4", "4-3", "5-3", "3-2", "1-0", "4-2", "6-2", "5-4", "5-5", "6-1", "6-4", "6-0", "5-2", "6-5", "6-6", "2-2"], "lot": 0}, "actions": ["3-3", "3-1@A", "draw", "draw", "draw", "5-1@A", "draw", "3-0@B", "5-0@A", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "1-0@A", "0-0@B", "4-1@A", "4-0@A"]}], "proofs": [["14280400b666b1563b69cdcb4c1c6a84530e65117b3b39ea1e017b8b061cc1e1", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(6,24,4,'{"seq": 24, "changed_at": 1800000085.0, "secret": "4f1ac1b1c52c5baebabafb196cfdb87893dbc484fc11e348ba9c3d4b20e5892b", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000085.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000085.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[19, 18]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["3-1", "4-1", "1-1"], ["5-0", "3-3", "2-0"]], "rest": ["0-0", "4-0", "5-1", "3-0", "6-3", "2-1", "4-4", "4-3", "5-3", "3-2", "1-0", "4-2", "6-2", "5-4", "5-5", "6-1", "6-4", "6-0", "5-2", "6-5", "6-6", "2-2"], "lot": 0}, "actions": ["3-3", "3-1@A", "draw", "draw", "draw", "5-1@A", "draw", "3-0@B", "5-0@A", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "1-0@A", "0-0@B", "4-1@A", "4-0@A", "draw", "draw", "draw", "draw"]}], "proofs": [["14280400b666b1563b69cdcb4c1c6a84530e65117b3b39ea1e017b8b061cc1e1", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(6,28,4,'{"seq": 28, "changed_at": 1800000088.0, "secret": "4f1ac1b1c52c5baebabafb196cfdb87893dbc484fc11e348ba9c3d4b20e5892b", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "6-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000088.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000088.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[19, 18], [28, 27]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["3-1", "4-1", "1-1"], ["5-0", "3-3", "2-0"]], "rest": ["0-0", "4-0", "5-1", "3-0", "6-3", "2-1", "4-4", "4-3", "5-3", "3-2", "1-0", "4-2", "6-2", "5-4", "5-5", "6-1", "6-4", "6-0", "5-2", "6-5", "6-6", "2-2"], "lot": 0}, "actions": ["3-3", "3-1@A", "draw", "draw", "draw", "5-1@A", "draw", "3-0@B", "5-0@A", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "1-0@A", "0-0@B", "4-1@A", "4-0@A", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "6-0@A"]}], "proofs": [["14280400b666b1563b69cdcb4c1c6a84530e65117b3b39ea1e017b8b061cc1e1", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(7,4,4,'{"seq": 4, "changed_at": 1800000092.125, "secret": "c0fa7fc8c433ff0e4b497d63ef5081ad1a045d878512ea063a1e0dfc4b4705d0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "6-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000093.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000096.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000096.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000096.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": true, "earned": false}, "deal": {"hands": [["5-5", "2-1", "3-2"], ["5-1", "6-3", "6-0"], ["6-6", "4-3", "1-1"], ["3-3", "5-0", "2-0"]], "rest": ["3-0", "6-1", "1-0", "4-4", "4-1", "5-4", "0-0", "6-5", "2-2", "4-2", "4-0", "6-4", "6-2", "5-3", "3-1", "5-2"], "lot": 3}, "actions": ["6-6", "pass", "pass", "6-0@A"]}], "proofs": [["71db2933f2f316b173e063542520a41306ee0228c6441938ec512f1ab7faf90e", ["partnership", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(7,8,4,'{"seq": 8, "changed_at": 1800000094.75, "secret": "c0fa7fc8c433ff0e4b497d63ef5081ad1a045d878512ea063a1e0dfc4b4705d0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "6-3@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000096.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000101.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000101.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000101.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": true, "earned": false}, "deal": {"hands": [["5-5", "2-1", "3-2"], ["5-1", "6-3", "6-0"], ["6-6", "4-3", "1-1"], ["3-3", "5-0", "2-0"]], "rest": ["3-0", "6-1", "1-0", "4-4", "4-1", "5-4", "0-0", "6-5", "2-2", "4-2", "4-0", "6-4", "6-2", "5-3", "3-1", "5-2"], "lot": 3}, "actions": ["6-6", "pass", "pass", "6-0@A", "pass", "5-0@A", "5-5@A", "6-3@B"]}], "proofs": [["71db2933f2f316b173e063542520a41306ee0228c6441938ec512f1ab7faf90e", ["partnership", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,4,4,'{"seq": 4, "changed_at": 1800000100.125, "secret": "69e97ee48227db7a32964072f81e8d497deced1edf83db41cdde9137a0a8dc71", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "5-3@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000100.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000105.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000105.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000105.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["2-0", "5-3", "4-0"], ["6-0", "5-5", "6-6"], ["4-2", "6-2", "5-4"], ["0-0", "3-2", "5-0"]], "rest": ["5-1", "2-2", "6-1", "6-4", "4-3", "1-0", "3-0", "2-1", "3-3", "4-1", "6-5", "1-1", "5-2", "6-3", "3-1", "4-4"], "lot": 1}, "actions": ["6-6", "6-2@A", "3-2@A", "5-3@A"]}], "proofs": [["354017b12b3b73d73dce2119107f6164d53a28716189bc80cba51e761ee46462", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,8,4,'{"seq": 8, "changed_at": 1800000102.5, "secret": "69e97ee48227db7a32964072f81e8d497deced1edf83db41cdde9137a0a8dc71", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "4-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000102.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000109.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000109.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000109.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["2-0", "5-3", "4-0"], ["6-0", "5-5", "6-6"], ["4-2", "6-2", "5-4"], ["0-0", "3-2", "5-0"]], "rest": ["5-1", "2-2", "6-1", "6-4", "4-3", "1-0", "3-0", "2-1", "3-3", "4-1", "6-5", "1-1", "5-2", "6-3", "3-1", "4-4"], "lot": 1}, "actions": ["6-6", "6-2@A", "3-2@A", "5-3@A", "6-0@B", "5-4@A", "5-0@B", "4-0@A"]}], "proofs": [["354017b12b3b73d73dce2119107f6164d53a28716189bc80cba51e761ee46462", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,4,4,'{"seq": 4, "changed_at": 1800000106.125, "secret": "bf1d324eb68ec38a087bce052940a0842b085e1a28c175a971dc3d6c68d3c743", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "4-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000106.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000111.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000111.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000111.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[4, 3]], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["6-2", "4-0", "1-1"], ["6-6", "4-3", "4-1"], ["0-0", "4-2", "3-2"], ["6-4", "2-1", "5-3"]], "rest": ["2-0", "5-4", "5-2", "6-5", "6-0", "6-3", "5-0", "6-1", "1-0", "5-1", "3-3", "4-4", "2-2", "5-5", "3-0", "3-1"], "lot": 2}, "actions": ["6-6", "pass", "6-4@A", "4-0@A"]}], "proofs": [["4c2e6f6826d6e8aa0dfbd3412e30983006a74893d6e606e2af213440d68c5a4f", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,8,4,'{"seq": 8, "changed_at": 1800000108.5, "secret": "bf1d324eb68ec38a087bce052940a0842b085e1a28c175a971dc3d6c68d3c743", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "6-2@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000108.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000115.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000115.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000115.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[4, 3]], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["6-2", "4-0", "1-1"], ["6-6", "4-3", "4-1"], ["0-0", "4-2", "3-2"], ["6-4", "2-1", "5-3"]], "rest": ["2-0", "5-4", "5-2", "6-5", "6-0", "6-3", "5-0", "6-1", "1-0", "5-1", "3-3", "4-4", "2-2", "5-5", "3-0", "3-1"], "lot": 2}, "actions": ["6-6", "pass", "6-4@A", "4-0@A", "pass", "0-0@A", "pass", "6-2@B"]}], "proofs": [["4c2e6f6826d6e8aa0dfbd3412e30983006a74893d6e606e2af213440d68c5a4f", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,12,4,'{"seq": 12, "changed_at": 1800000110.875, "secret": "bf1d324eb68ec38a087bce052940a0842b085e1a28c175a971dc3d6c68d3c743", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000110.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000120.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000120.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000120.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[4, 3]], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["6-2", "4-0", "1-1"], ["6-6", "4-3", "4-1"], ["0-0", "4-2", "3-2"], ["6-4", "2-1", "5-3"]], "rest": ["2-0", "5-4", "5-2", "6-5", "6-0", "6-3", "5-0", "6-1", "1-0", "5-1", "3-3", "4-4", "2-2", "5-5", "3-0", "3-1"], "lot": 2}, "actions": ["6-6", "pass", "6-4@A", "4-0@A", "pass", "0-0@A", "pass", "6-2@B", "pass", "3-2@B", "5-3@B", "pass"]}], "proofs": [["4c2e6f6826d6e8aa0dfbd3412e30983006a74893d6e606e2af213440d68c5a4f", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,4,4,'{"seq": 4, "changed_at": 1800000115.75, "secret": "ff8c0316741b871b6469395523a5057f81627e9b0defcd0726d9700d95140a89", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "2-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000117.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000120.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000120.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000120.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[3, 2]], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": true, "earned": false}, "deal": {"hands": [["5-2", "3-3", "5-4"], ["6-4", "2-0", "4-1"], ["5-5", "6-0", "4-3"], ["4-4", "3-0", "4-0"]], "rest": ["6-6", "2-1", "3-1", "1-1", "4-2", "3-2", "5-3", "6-1", "6-5", "0-0", "6-3", "5-0", "1-0", "6-2", "5-1", "2-2"], "lot": 0}, "actions": ["5-5", "pass", "5-2@A", "2-0@A"]}], "proofs": [["a4a4659af63e7c314e8dd254486dc08b07342f4d2f7e4a3990fe17c7adf41713", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,8,4,'{"seq": 8, "changed_at": 1800000118.625, "secret": "ff8c0316741b871b6469395523a5057f81627e9b0defcd0726d9700d95140a89", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "6-4@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000120.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000125.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000125.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000125.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[3, 2]], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": true, "earned": false}, "deal": {"hands": [["5-2", "3-3", "5-4"], ["6-4", "2-0", "4-1"], ["5-5", "6-0", "4-3"], ["4-4", "3-0", "4-0"]], "rest": ["6-6", "2-1", "3-1", "1-1", "4-2", "3-2", "5-3", "6-1", "6-5", "0-0", "6-3", "5-0", "1-0", "6-2", "5-1", "2-2"], "lot": 0}, "actions": ["5-5", "pass", "5-2@A", "2-0@A", "6-0@A", "pass", "5-4@B", "6-4@B"]}], "proofs": [["a4a4659af63e7c314e8dd254486dc08b07342f4d2f7e4a3990fe17c7adf41713", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(11,4,4,'{"seq": 4, "changed_at": 1800000124.25, "secret": "6cfac3402d604171579269b20cbecdb5cac34489cecc575ee3d104f09149c000", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000125.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000129.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000129.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000129.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": true, "earned": false}, "deal": {"hands": [["4-0", "3-0", "6-5"], ["4-1", "2-2", "2-0"], ["1-0", "6-6", "3-3"], ["4-2", "3-2", "2-1"]], "rest": ["5-5", "5-0", "1-1", "5-4", "6-0", "4-4", "6-1", "6-4", "6-2", "0-0", "3-1", "4-3", "5-1", "6-3", "5-2", "5-3"], "lot": 3}, "actions": ["6-6", "pass", "6-5@A", "pass"]}], "proofs": [["8974f44eee78b23e334778a9653b3d6ee7f84f790e368aed6966d1d2a40aa3c4", ["jamaican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(12,8,4,'{"seq": 8, "changed_at": 1800000132.75, "secret": "c27f699c65d8fb0ef7fd6781c3d97627d12004bd0f14ed22e34893b12d5378c0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "3-1@C", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000134.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000136.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["4-4", "5-3", "5-5"], ["3-1", "4-3", "6-2"]], "rest": ["2-0", "2-2", "1-0", "2-1", "6-4", "5-1", "6-3", "6-5", "3-2", "5-2", "1-1", "4-0", "5-4", "3-0", "3-3", "0-0", "4-1", "4-2", "5-0", "6-1", "6-0"], "lot": 1}, "actions": ["6-2@C", "draw", "2-0@C", "draw", "pass", "draw", "1-0@C", "3-1@C"]}], "proofs": [["3ac633ad6ae43f0b273232fd630915f6bd2d6309f69f15bfeb17dc20b59b3e61", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(12,12,4,'{"seq": 12, "changed_at": 1800000135.5, "secret": "c27f699c65d8fb0ef7fd6781c3d97627d12004bd0f14ed22e34893b12d5378c0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "5-5@C", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000135.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000139.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["4-4", "5-3", "5-5"], ["3-1", "4-3", "6-2"]], "rest": ["2-0", "2-2", "1-0", "2-1", "6-4", "5-1", "6-3", "6-5", "3-2", "5-2", "1-1", "4-0", "5-4", "3-0", "3-3", "0-0", "4-1", "4-2", "5-0", "6-1", "6-0"], "lot": 1}, "actions": ["6-2@C", "draw", "2-0@C", "draw", "pass", "draw", "1-0@C", "3-1@C", "5-3@C", "draw", "pass", "5-5@C"]}], "proofs": [["3ac633ad6ae43f0b273232fd630915f6bd2d6309f69f15bfeb17dc20b59b3e61", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(12,16,4,'{"seq": 16, "changed_at": 1800000138.0, "secret": "c27f699c65d8fb0ef7fd6781c3d97627d12004bd0f14ed22e34893b12d5378c0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "5-1@C", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000140.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000142.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[14, 13]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["4-4", "5-3", "5-5"], ["3-1", "4-3", "6-2"]], "rest": ["2-0", "2-2", "1-0", "2-1", "6-4", "5-1", "6-3", "6-5", "3-2", "5-2", "1-1", "4-0", "5-4", "3-0", "3-3", "0-0", "4-1", "4-2", "5-0", "6-1", "6-0"], "lot": 1}, "actions": ["6-2@C", "draw", "2-0@C", "draw", "pass", "draw", "1-0@C", "3-1@C", "5-3@C", "draw", "pass", "5-5@C", "draw", "6-4@A", "draw", "5-1@C"]}], "proofs": [["3ac633ad6ae43f0b273232fd630915f6bd2d6309f69f15bfeb17dc20b59b3e61", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(13,52,4,'{"seq": 52, "changed_at": 1800000176.0, "secret": "aab530721a3661029ad19caf946ff98b21aa78c641713ef60b7f0d5ffb470893", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "3-1@K", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000176.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000181.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[3, 2], [36, 35], [38, 37], [46, 45], [48, 47]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["6-2", "6-4", "5-4"], ["4-2", "5-0", "5-5"]], "rest": ["2-0", "3-2", "6-3", "5-3", "5-2", "3-3", "0-0", "3-1", "1-0", "4-0", "4-4", "4-3", "5-1", "3-0", "1-1", "6-1", "6-0", "6-5", "4-1", "2-2", "2-1"], "lot": 1}, "actions": ["draw", "pass", "6-2@A", "draw", "pass", "6-4@B", "draw", "6-3@C", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-1@D", "3-2@A", "5-3@A", "5-1@D", "5-4@A", "5-5@D", "draw", "pass", "5-0@E", "draw", "6-5@F", "5-2@G", "4-0@A", "0-0@A", "3-0@H", "1-0@I", "6-0@J", "1-1@I", "3-1@K"]}], "proofs": [["f0321e1261afebc18840c10823e559675495b01dc30eb8445db09a1532dfeb9f", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(13,56,4,'{"seq": 56, "changed_at": 1800000178.75, "secret": "aab530721a3661029ad19caf946ff98b21aa78c641713ef60b7f0d5ffb470893", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000178.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000184.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[3, 2], [36, 35], [38, 37], [46, 45], [48, 47]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["6-2", "6-4", "5-4"], ["4-2", "5-0", "5-5"]], "rest": ["2-0", "3-2", "6-3", "5-3", "5-2", "3-3", "0-0", "3-1", "1-0", "4-0", "4-4", "4-3", "5-1", "3-0", "1-1", "6-1", "6-0", "6-5", "4-1", "2-2", "2-1"], "lot": 1}, "actions": ["draw", "pass", "6-2@A", "draw", "pass", "6-4@B", "draw", "6-3@C", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-1@D", "3-2@A", "5-3@A", "5-1@D", "5-4@A", "5-5@D", "draw", "pass", "5-0@E", "draw", "6-5@F", "5-2@G", "4-0@A", "0-0@A", "3-0@H", "1-0@I", "6-0@J", "1-1@I", "3-1@K", "draw", "4-1@L", "draw", "pass"]}], "proofs": [["f0321e1261afebc18840c10823e559675495b01dc30eb8445db09a1532dfeb9f", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(13,60,4,'{"seq": 60, "changed_at": 1800000181.375, "secret": "aab530721a3661029ad19caf946ff98b21aa78c641713ef60b7f0d5ffb470893", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "4-2@L", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000182.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000189.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[3, 2], [36, 35], [38, 37], [46, 45], [48, 47], [59, 58]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "layout": [[6, 6, null, null]], "deal": {"hands": [["6-2", "6-4", "5-4"], ["4-2", "5-0", "5-5"]], "rest": ["2-0", "3-2", "6-3", "5-3", "5-2", "3-3", "0-0", "3-1", "1-0", "4-0", "4-4", "4-3", "5-1", "3-0", "1-1", "6-1", "6-0", "6-5", "4-1", "2-2", "2-1"], "lot": 1}, "actions": ["draw", "pass", "6-2@A", "draw", "pass", "6-4@B", "draw", "6-3@C", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "pass", "draw", "6-1@D", "3-2@A", "5-3@A", "5-1@D", "5-4@A", "5-5@D", "draw", "pass", "5-0@E", "draw", "6-5@F", "5-2@G", "4-0@A", "0-0@A", "3-0@H", "1-0@I", "6-0@J", "1-1@I", "3-1@K", "draw", "4-1@L", "draw", "pass", "draw", "2-1@M", "4-3@B", "4-2@L"]}], "proofs": [["f0321e1261afebc18840c10823e559675495b01dc30eb8445db09a1532dfeb9f", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(14,8,4,'{"seq": 8, "changed_at": 1800000189.75, "secret": "02c683469a46b6487ca068a3e24c7179ae3d983d8d0cd383922f2b68aebc2bd4", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000193.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000193.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["6-4", "1-1", "3-2"], ["5-3", "4-3", "6-0"]], "rest": ["6-5", "4-2", "3-3", "6-6", "1-0", "4-0", "3-0", "4-1", "5-4", "5-5", "2-1", "2-0", "5-1", "3-1", "5-0", "2-2", "0-0", "5-2", "6-3", "6-1", "6-2", "4-4"], "lot": 0}, "actions": ["6-4", "6-0@A", "draw", "draw", "4-2@B", "draw", "draw", "draw"]}], "proofs": [["8ae294741763425b397e22bbf1b45ef46d70b02cc4857af79ff6e5a5b846ed11", ["five-up", ""]]]}');
INSERT INTO "snapshots" VALUES(14,12,4,'{"seq": 12, "changed_at": 1800000192.125, "secret": "02c683469a46b6487ca068a3e24c7179ae3d983d8d0cd383922f2b68aebc2bd4", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000194.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000198.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [10, 9]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["6-4", "1-1", "3-2"], ["5-3", "4-3", "6-0"]], "rest": ["6-5", "4-2", "3-3", "6-6", "1-0", "4-0", "3-0", "4-1", "5-4", "5-5", "2-1", "2-0", "5-1", "3-1", "5-0", "2-2", "0-0", "5-2", "6-3", "6-1", "6-2", "4-4"], "lot": 0}, "actions": ["6-4", "6-0@A", "draw", "draw", "4-2@B", "draw", "draw", "draw", "1-0@A", "1-1@A", "draw", "draw"]}], "proofs": [["8ae294741763425b397e22bbf1b45ef46d70b02cc4857af79ff6e5a5b846ed11", ["five-up", ""]]]}');
INSERT INTO "snapshots" VALUES(14,16,4,'{"seq": 16, "changed_at": 1800000194.75, "secret": "02c683469a46b6487ca068a3e24c7179ae3d983d8d0cd383922f2b68aebc2bd4", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "3-3@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000196.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000202.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [10, 9]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["6-4", "1-1", "3-2"], ["5-3", "4-3", "6-0"]], "rest": ["6-5", "4-2", "3-3", "6-6", "1-0", "4-0", "3-0", "4-1", "5-4", "5-5", "2-1", "2-0", "5-1", "3-1", "5-0", "2-2", "0-0", "5-2", "6-3", "6-1", "6-2", "4-4"], "lot": 0}, "actions": ["6-4", "6-0@A", "draw", "draw", "4-2@B", "draw", "draw", "draw", "1-0@A", "1-1@A", "draw", "draw", "draw", "4-1@A", "3-2@B", "3-3@B"]}], "proofs": [["8ae294741763425b397e22bbf1b45ef46d70b02cc4857af79ff6e5a5b846ed11", ["five-up", ""]]]}');
INSERT INTO "snapshots" VALUES(15,4,4,'{"seq": 4, "changed_at": 1800000201.375, "secret": "7d9b9c5911448555f19f45508a0f985902eec6171b1818cb646449c9c15c690a", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "5-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000202.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000204.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0], [3, 2]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["6-0", "2-0", "0-0"], ["6-3", "6-1", "5-1"]], "rest": ["6-5", "6-4", "4-0", "5-5", "3-2", "5-3", "4-3", "1-1", "4-2", "2-1", "5-4", "3-1", "5-0", "4-1", "3-3", "3-0", "6-6", "2-2", "6-2", "4-4", "5-2", "1-0"], "lot": 0}, "actions": ["6-0", "6-1@A", "2-0@B", "5-1@A"]}], "proofs": [["4e532dc6c4d2dc17210b2211fb8bb5b3cefbd52b63b608961f4c83943da361f0", ["sniff", ""]]]}');
INSERT INTO "snapshots" VALUES(16,4,4,'{"seq": 4, "changed_at": 1800000207.0, "secret": "30da38af5903485f37cefb894946284515c1daad41127336a0dc488c8ab74acb", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "6-6@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000207.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000208.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["6-5", "4-1", "3-2"], ["4-3", "5-5", "4-2"]], "rest": ["6-6", "6-3", "5-1", "3-0", "1-0", "6-4", "6-2", "6-0", "3-3", "2-0", "3-1", "1-1", "0-0", "4-4", "5-3", "5-2", "5-4", "2-2", "4-0", "5-0", "6-1", "2-1"], "lot": 0}, "actions": ["6-5", "5-5@B", "draw", "6-6@A"]}], "proofs": [["8343d9ab2da65b41636d717758d49699fc5d149f159cf114ef44c18db69169a5", ["all-threes", ""]]]}');
INSERT INTO "snapshots" VALUES(16,8,4,'{"seq": 8, "changed_at": 1800000209.625, "secret": "30da38af5903485f37cefb894946284515c1daad41127336a0dc488c8ab74acb", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "4-2@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000211.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000213.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[1, 0]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["6-5", "4-1", "3-2"], ["4-3", "5-5", "4-2"]], "rest": ["6-6", "6-3", "5-1", "3-0", "1-0", "6-4", "6-2", "6-0", "3-3", "2-0", "3-1", "1-1", "0-0", "4-4", "5-3", "5-2", "5-4", "2-2", "4-0", "5-0", "6-1", "2-1"], "lot": 0}, "actions": ["6-5", "5-5@B", "draw", "6-6@A", "draw", "6-3@A", "3-2@A", "4-2@A"]}], "proofs": [["8343d9ab2da65b41636d717758d49699fc5d149f159cf114ef44c18db69169a5", ["all-threes", ""]]]}');
INSERT INTO "snapshots" VALUES(17,4,4,'{"seq": 4, "changed_at": 1800000214.125, "secret": "7e0334f1622608c6ae64951408c64f13eb38666a90f7e1ee919a7207edf9ab86", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "6-1@A>1", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000214.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000217.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[2, 1], [4, 3]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["3-1", "6-1", "6-5"], ["0-0", "6-2", "3-2"]], "rest": ["3-0", "1-1", "4-2", "4-3", "6-6", "5-4", "6-4", "5-3", "4-0", "6-0", "3-3", "2-0", "5-0", "6-3", "4-4", "4-1", "2-1", "5-2", "5-1", "2-2", "1-0", "5-5"], "lot": 1}, "actions": ["6-2", "3-1@A", "0-0@A", "6-1@A>1"]}], "proofs": [["54bc821a9a77bd927131006400199048e6a7f36ab3ea5bfb245dcc3fbfb32032", ["matador", ""]]]}');
INSERT INTO "snapshots" VALUES(17,8,4,'{"seq": 8, "changed_at": 1800000216.125, "secret": "7e0334f1622608c6ae64951408c64f13eb38666a90f7e1ee919a7207edf9ab86", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000220.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000223.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[2, 1], [4, 3]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": false, "earned": false}, "deal": {"hands": [["3-1", "6-1", "6-5"], ["0-0", "6-2", "3-2"]], "rest": ["3-0", "1-1", "4-2", "4-3", "6-6", "5-4", "6-4", "5-3", "4-0", "6-0", "3-3", "2-0", "5-0", "6-3", "4-4", "4-1", "2-1", "5-2", "5-1", "2-2", "1-0", "5-5"], "lot": 1}, "actions": ["6-2", "3-1@A", "0-0@A", "6-1@A>1", "draw", "draw", "draw", "draw"]}], "proofs": [["54bc821a9a77bd927131006400199048e6a7f36ab3ea5bfb245dcc3fbfb32032", ["matador", ""]]]}');
INSERT INTO "snapshots" VALUES(18,4,4,'{"seq": 4, "changed_at": 1800000220.375, "secret": "ffbd39168c968b392445901b064af7c46c238bb36344aad7db64c6f0c3405677", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 3, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000223.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000225.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000225.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000225.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-6", "4-3", "6-0"], ["6-4", "3-2", "5-4"], ["4-1", "6-5", "4-2"], ["5-5", "1-0", "3-1"]], "rest": ["2-2", "4-4", "4-0", "0-0", "5-1", "6-2", "5-3", "5-0", "5-2", "6-1", "1-1", "3-0", "3-3", "2-0", "6-3", "2-1"], "lot": 0}, "actions": ["6-6", "6-4@A", "4-2@A", "pass"]}], "proofs": [["87a5a7c9a1c29c0eb8a5c7abbb73e47441711ca84e2238233b0ade13850ef69f", ["brazilian", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(18,8,4,'{"seq": 8, "changed_at": 1800000222.75, "secret": "ffbd39168c968b392445901b064af7c46c238bb36344aad7db64c6f0c3405677", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 3, "1-0@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000226.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000230.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000230.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000230.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-6", "4-3", "6-0"], ["6-4", "3-2", "5-4"], ["4-1", "6-5", "4-2"], ["5-5", "1-0", "3-1"]], "rest": ["2-2", "4-4", "4-0", "0-0", "5-1", "6-2", "5-3", "5-0", "5-2", "6-1", "1-1", "3-0", "3-3", "2-0", "6-3", "2-1"], "lot": 0}, "actions": ["6-6", "6-4@A", "4-2@A", "pass", "6-0@B", "3-2@A", "pass", "1-0@B"]}], "proofs": [["87a5a7c9a1c29c0eb8a5c7abbb73e47441711ca84e2238233b0ade13850ef69f", ["brazilian", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(19,16,4,'{"seq": 16, "changed_at": 1800000235.0, "secret": "014468b5e0528844a0f6317ea47b04af3f4c7a943991a4d25c7b54b81b63bdae", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000235.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000239.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[13, 12]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false, "rule": "double-one", "asked": null}, "deal": {"hands": [["6-2", "1-1", "5-0"], ["1-0", "4-4", "4-3"]], "rest": ["6-3", "5-4", "3-2", "4-2", "6-4", "3-1", "2-2", "4-1", "5-3", "5-2", "0-0", "6-6", "2-1", "3-0", "6-0", "5-5", "6-5", "5-1", "3-3", "6-1", "2-0", "4-0"], "lot": 0}, "actions": ["1-1", "1-0@A", "5-0@A", "draw", "draw", "5-4@A", "draw", "draw", "4-2@A", "draw", "draw", "3-1@B", "6-2@A", "4-3@B", "draw", "draw"]}], "proofs": [["5f4555cd9731831efc8256c3324a32e1d11dbf0c3f6a2dfa6ae942cd29a4c8ce", ["kozel", ""]]]}');
INSERT INTO "snapshots" VALUES(19,20,4,'{"seq": 20, "changed_at": 1800000237.875, "secret": "014468b5e0528844a0f6317ea47b04af3f4c7a943991a4d25c7b54b81b63bdae", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000237.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000240.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[13, 12]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false, "rule": "double-one", "asked": null}, "deal": {"hands": [["6-2", "1-1", "5-0"], ["1-0", "4-4", "4-3"]], "rest": ["6-3", "5-4", "3-2", "4-2", "6-4", "3-1", "2-2", "4-1", "5-3", "5-2", "0-0", "6-6", "2-1", "3-0", "6-0", "5-5", "6-5", "5-1", "3-3", "6-1", "2-0", "4-0"], "lot": 0}, "actions": ["1-1", "1-0@A", "5-0@A", "draw", "draw", "5-4@A", "draw", "draw", "4-2@A", "draw", "draw", "3-1@B", "6-2@A", "4-3@B", "draw", "draw", "4-1@B", "6-4@A", "draw", "draw"]}], "proofs": [["5f4555cd9731831efc8256c3324a32e1d11dbf0c3f6a2dfa6ae942cd29a4c8ce", ["kozel", ""]]]}');
INSERT INTO "snapshots" VALUES(19,24,4,'{"seq": 24, "changed_at": 1800000240.875, "secret": "014468b5e0528844a0f6317ea47b04af3f4c7a943991a4d25c7b54b81b63bdae", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "2-1@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000240.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000240.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[13, 12]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false, "rule": "double-one", "asked": null}, "deal": {"hands": [["6-2", "1-1", "5-0"], ["1-0", "4-4", "4-3"]], "rest": ["6-3", "5-4", "3-2", "4-2", "6-4", "3-1", "2-2", "4-1", "5-3", "5-2", "0-0", "6-6", "2-1", "3-0", "6-0", "5-5", "6-5", "5-1", "3-3", "6-1", "2-0", "4-0"], "lot": 0}, "actions": ["1-1", "1-0@A", "5-0@A", "draw", "draw", "5-4@A", "draw", "draw", "4-2@A", "draw", "draw", "3-1@B", "6-2@A", "4-3@B", "draw", "draw", "4-1@B", "6-4@A", "draw", "draw", "draw", "draw", "draw", "2-1@B"]}], "proofs": [["5f4555cd9731831efc8256c3324a32e1d11dbf0c3f6a2dfa6ae942cd29a4c8ce", ["kozel", ""]]]}');
INSERT INTO "snapshots" VALUES(20,4,4,'{"seq": 4, "changed_at": 1800000245.875, "secret": "6c611407ca21469aaa91ab5b5779e9eda0c8cf9445b4590091deff3b6486345d", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 3, "4-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000249.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000251.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000251.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000251.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false, "rule": "lowest-double", "asked": null}, "deal": {"hands": [["6-0", "1-1", "5-5"], ["3-3", "5-0", "6-5"], ["4-2", "3-0", "4-0"], ["1-0", "4-1", "6-6"]], "rest": ["0-0", "6-3", "2-1", "3-1", "5-2", "5-4", "2-2", "6-1", "5-1", "2-0", "6-4", "4-4", "6-2", "3-2", "5-3", "4-3"], "lot": 0}, "actions": ["1-1", "pass", "pass", "4-1@A"]}], "proofs": [["4fd87cb0d073364a578a94b1380e6192267f9aff1ca24f1debcc132ac64eb1dd", ["gaple", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(20,8,4,'{"seq": 8, "changed_at": 1800000248.25, "secret": "6c611407ca21469aaa91ab5b5779e9eda0c8cf9445b4590091deff3b6486345d", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 3, "1-0@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000251.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000255.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000255.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000255.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false, "rule": "lowest-double", "asked": null}, "deal": {"hands": [["6-0", "1-1", "5-5"], ["3-3", "5-0", "6-5"], ["4-2", "3-0", "4-0"], ["1-0", "4-1", "6-6"]], "rest": ["0-0", "6-3", "2-1", "3-1", "5-2", "5-4", "2-2", "6-1", "5-1", "2-0", "6-4", "4-4", "6-2", "3-2", "5-3", "4-3"], "lot": 0}, "actions": ["1-1", "pass", "pass", "4-1@A", "pass", "pass", "4-2@A", "1-0@B"]}], "proofs": [["4fd87cb0d073364a578a94b1380e6192267f9aff1ca24f1debcc132ac64eb1dd", ["gaple", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(20,12,4,'{"seq": 12, "changed_at": 1800000250.625, "secret": "6c611407ca21469aaa91ab5b5779e9eda0c8cf9445b4590091deff3b6486345d", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 3, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000254.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000260.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000260.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000260.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false, "rule": "lowest-double", "asked": null}, "deal": {"hands": [["6-0", "1-1", "5-5"], ["3-3", "5-0", "6-5"], ["4-2", "3-0", "4-0"], ["1-0", "4-1", "6-6"]], "rest": ["0-0", "6-3", "2-1", "3-1", "5-2", "5-4", "2-2", "6-1", "5-1", "2-0", "6-4", "4-4", "6-2", "3-2", "5-3", "4-3"], "lot": 0}, "actions": ["1-1", "pass", "pass", "4-1@A", "pass", "pass", "4-2@A", "1-0@B", "6-0@B", "6-5@B", "pass", "pass"]}], "proofs": [["4fd87cb0d073364a578a94b1380e6192267f9aff1ca24f1debcc132ac64eb1dd", ["gaple", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(21,4,4,'{"seq": 4, "changed_at": 1800000254.5, "secret": "8d3df5cf896c442aa438f44f7cde68774e147bf147aad1ee49305ee36f3801f0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 2, "3-2@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000257.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000259.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000259.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000259.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": false, "earned": false}, "deal": {"hands": [["6-2", "5-3", "5-5"], ["6-5", "2-1", "3-0"], ["5-1", "0-0", "3-2"], ["4-4", "3-3", "6-1"]], "rest": ["5-0", "5-2", "6-3", "6-0", "1-1", "6-4", "2-0", "4-0", "4-2", "2-2", "1-0", "4-3", "5-4", "3-1", "6-6", "4-1"], "lot": 3}, "actions": ["3-3", "5-3@A", "6-5@A", "3-2@B"]}], "proofs": [["974ca28a030ebd56b829919be2b9bd47d149904d1b2ca44721a967539fd775d4", ["international", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(21,8,4,'{"seq": 8, "changed_at": 1800000256.875, "secret": "8d3df5cf896c442aa438f44f7cde68774e147bf147aad1ee49305ee36f3801f0", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 2, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000259.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000264.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000264.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000264.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": false, "earned": false}, "deal": {"hands": [["6-2", "5-3", "5-5"], ["6-5", "2-1", "3-0"], ["5-1", "0-0", "3-2"], ["4-4", "3-3", "6-1"]], "rest": ["5-0", "5-2", "6-3", "6-0", "1-1", "6-4", "2-0", "4-0", "4-2", "2-2", "1-0", "4-3", "5-4", "3-1", "6-6", "4-1"], "lot": 3}, "actions": ["3-3", "5-3@A", "6-5@A", "3-2@B", "6-1@A", "6-2@B", "2-1@A", "pass"]}], "proofs": [["974ca28a030ebd56b829919be2b9bd47d149904d1b2ca44721a967539fd775d4", ["international", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(24,4,4,'{"seq": 4, "changed_at": 1800000268.0, "secret": "1483d1b08c9d3b40308df4e592968757843ad7c63a68ed0670efd9bb235d7f44", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["seat", null, null, false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000271.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 3, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000271.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000271.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["5-5", "4-4", "4-1", "6-4", "6-0"], ["2-0", "6-5", "4-0", "0-0", "2-1"], ["3-2", "4-3", "5-2", "1-0", "3-3"]], "rest": ["6-6", "5-3", "5-4", "6-1", "2-2", "4-2", "6-2", "5-0", "3-1", "3-0", "5-1", "1-1", "6-3"], "lot": 0}, "actions": []}], "proofs": [["0c9426dba53b02d0767e481f8720ecfcfcdbc0ac9ceaa3b20dc8ed87f28839ca", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(24,8,4,'{"seq": 8, "changed_at": 1800000371.125, "secret": "1483d1b08c9d3b40308df4e592968757843ad7c63a68ed0670efd9bb235d7f44", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 2, "5-2@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000374.75, "timeouts": 1, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 3, "bot": "medium", "reserved": false, "moved": false, "shown_at": 1800000374.75, "timeouts": 0, "forfeited": "resigned", "forfeited_at": 1800000268.5, "bot_from": [1, 0], "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000374.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["5-5", "4-4", "4-1", "6-4", "6-0"], ["2-0", "6-5", "4-0", "0-0", "2-1"], ["3-2", "4-3", "5-2", "1-0", "3-3"]], "rest": ["6-6", "5-3", "5-4", "6-1", "2-2", "4-2", "6-2", "5-0", "3-1", "3-0", "5-1", "1-1", "6-3"], "lot": 0}, "actions": ["5-5", "6-5@A", "5-2@B"]}], "proofs": [["0c9426dba53b02d0767e481f8720ecfcfcdbc0ac9ceaa3b20dc8ed87f28839ca", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(25,4,4,'{"seq": 4, "changed_at": 1800000578.125, "secret": "dc3d1f317bd683b0619e7f2116174045405543aa3e3be99fb00b05222f2047f5", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "3-2@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000580.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000583.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [[2, 1]], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["6-2", "6-0", "6-5", "5-4", "4-2", "6-3", "5-3"], ["3-3", "2-2", "4-1", "1-1", "4-0", "1-0", "5-2"]], "rest": ["3-2", "3-1", "2-0", "4-3", "4-4", "5-5", "2-1", "6-1", "3-0", "6-4", "0-0", "6-6", "5-0", "5-1"], "lot": 1}, "actions": ["3-3", "6-3@A", "draw", "3-2@B"]}], "proofs": [["6e82b2c47b2dbf66513616f52ace5074bc32ebf272ac0387c75bede84c702f5f", ["takeback", ""]]]}');
INSERT INTO "snapshots" VALUES(26,4,4,'{"seq": 4, "changed_at": 1800000591.5, "secret": "15012aa289cfe03718461e0c6310122568c4835f8f50dbddc2a53d40644454cf", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "pass", false], "seats": [{"person": 8, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000591.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 10, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000591.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": [1800000766.875, null], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["3-2", "5-3", "6-5"], ["4-2", "5-4", "4-4"]], "rest": ["2-0", "6-0", "6-3", "5-0", "3-3", "2-1", "6-1", "0-0", "6-6", "5-1", "4-0", "2-2", "6-2", "4-1", "3-1", "5-5", "1-0", "3-0", "1-1", "5-2", "4-3", "6-4"], "lot": 1}, "actions": ["4-4", "pass"]}], "proofs": [["41e2b086899d300f28bd8500b6aa645f9d15aa4328ecc8bd5842a837d551acc6", ["e24a5a32c9b8c8637ee33cd72bff6a05a140a48891a1c1a3b06447e1900b6446", ""]]]}');
INSERT INTO "snapshots" VALUES(26,8,4,'{"seq": 8, "changed_at": 1800000595.25, "secret": "0dd118856bdf6bbeb365f9918f562db0ef414b8e7dca0063d6900d40be298ca3", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "6-6", false], "seats": [{"person": 8, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000606.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 10, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000595.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": [1800000766.875, null], "entropy": ["", ""], "sheet": [[1, 1, "out", [0, 19], [0, 19]]], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["3-2", "5-3", "6-5"], ["4-2", "5-4", "4-4"]], "rest": ["2-0", "6-0", "6-3", "5-0", "3-3", "2-1", "6-1", "0-0", "6-6", "5-1", "4-0", "2-2", "6-2", "4-1", "3-1", "5-5", "1-0", "3-0", "1-1", "5-2", "4-3", "6-4"], "lot": 1}, "actions": ["4-4", "pass", "4-2@A", "3-2@A", "5-4@B"]}, {"round": 2, "scores": [0, 19], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["4-4", "4-3", "6-5"], ["3-1", "6-6", "5-0"]], "rest": ["0-0", "5-3", "3-3", "3-2", "6-4", "5-1", "4-1", "1-0", "6-2", "3-0", "5-4", "6-3", "6-0", "4-0", "6-1", "1-1", "2-2", "2-0", "4-2", "2-1", "5-2", "5-5"], "lot": 0}, "actions": ["6-6"]}], "proofs": [["41e2b086899d300f28bd8500b6aa645f9d15aa4328ecc8bd5842a837d551acc6", ["e24a5a32c9b8c8637ee33cd72bff6a05a140a48891a1c1a3b06447e1900b6446", ""]], ["15012aa289cfe03718461e0c6310122568c4835f8f50dbddc2a53d40644454cf", ["e24a5a32c9b8c8637ee33cd72bff6a05a140a48891a1c1a3b06447e1900b6446", ""]]]}');
INSERT INTO "snapshots" VALUES(27,4,4,'{"seq": 4, "changed_at": 1800000603.0, "secret": "15012aa289cfe03718461e0c6310122568c4835f8f50dbddc2a53d40644454cf", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "pass", false], "seats": [{"person": 9, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000603.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 7, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000603.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": [1800000767.125, null], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["3-2", "5-3", "6-5"], ["4-2", "5-4", "4-4"]], "rest": ["2-0", "6-0", "6-3", "5-0", "3-3", "2-1", "6-1", "0-0", "6-6", "5-1", "4-0", "2-2", "6-2", "4-1", "3-1", "5-5", "1-0", "3-0", "1-1", "5-2", "4-3", "6-4"], "lot": 1}, "actions": ["4-4", "pass"]}], "proofs": [["41e2b086899d300f28bd8500b6aa645f9d15aa4328ecc8bd5842a837d551acc6", ["e24a5a32c9b8c8637ee33cd72bff6a05a140a48891a1c1a3b06447e1900b6446", ""]]]}');
INSERT INTO "snapshots" VALUES(27,8,4,'{"seq": 8, "changed_at": 1800000606.75, "secret": "0dd118856bdf6bbeb365f9918f562db0ef414b8e7dca0063d6900d40be298ca3", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 1, "6-6", false], "seats": [{"person": 9, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000617.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 7, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000606.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": [1800000767.125, null], "entropy": ["", ""], "sheet": [[1, 1, "out", [0, 19], [0, 19]]], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["3-2", "5-3", "6-5"], ["4-2", "5-4", "4-4"]], "rest": ["2-0", "6-0", "6-3", "5-0", "3-3", "2-1", "6-1", "0-0", "6-6", "5-1", "4-0", "2-2", "6-2", "4-1", "3-1", "5-5", "1-0", "3-0", "1-1", "5-2", "4-3", "6-4"], "lot": 1}, "actions": ["4-4", "pass", "4-2@A", "3-2@A", "5-4@B"]}, {"round": 2, "scores": [0, 19], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["4-4", "4-3", "6-5"], ["3-1", "6-6", "5-0"]], "rest": ["0-0", "5-3", "3-3", "3-2", "6-4", "5-1", "4-1", "1-0", "6-2", "3-0", "5-4", "6-3", "6-0", "4-0", "6-1", "1-1", "2-2", "2-0", "4-2", "2-1", "5-2", "5-5"], "lot": 0}, "actions": ["6-6"]}], "proofs": [["41e2b086899d300f28bd8500b6aa645f9d15aa4328ecc8bd5842a837d551acc6", ["e24a5a32c9b8c8637ee33cd72bff6a05a140a48891a1c1a3b06447e1900b6446", ""]], ["15012aa289cfe03718461e0c6310122568c4835f8f50dbddc2a53d40644454cf", ["e24a5a32c9b8c8637ee33cd72bff6a05a140a48891a1c1a3b06447e1900b6446", ""]]]}');
INSERT INTO "snapshots" VALUES(31,4,4,'{"seq": 4, "changed_at": 1800000652.125, "secret": "66f9c98eda9559e51f407ef3810f7e60f122f25344156a75baaf0791d5d5e758", "is_rematch": false, "rematch_of": null, "from_position": false, "taken_back": false, "last": ["action", 0, "4-0@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000652.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}, {"person": 2, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000652.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "bot_from": null, "rating": null, "rating_change": null}], "departures": [], "chosen": [], "schedule": null, "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["4-3", "4-0", "1-0"], ["2-1", "3-1", "2-0"]], "rest": ["5-2", "6-3", "5-0", "3-0", "4-1", "6-1", "6-2", "6-4", "2-2", "4-4", "3-3", "0-0", "5-3", "6-6", "5-1", "6-5", "5-4", "6-0", "3-2", "5-5", "4-2", "1-1"], "lot": 0}, "actions": ["4-3", "3-1@B", "4-0@A"]}], "proofs": [["4ea8d79ee0ea542537584964e770c5b441f0a1d21f17a157a60d848407a9a897", ["", ""]]]}');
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
	due_at DOUBLE, public BOOLEAN DEFAULT 0 NOT NULL, host_seen_at DOUBLE, shared_deals JSON, rounds_played INTEGER, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT uq_tables_code UNIQUE (code), 
	CONSTRAINT fk_tables_host_id FOREIGN KEY(host_id) REFERENCES players (id)
);
INSERT INTO "tables" VALUES(1,'B3DV35JM',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',5,1800000004.25,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(2,'2VRFRT54',1,'draw','{"variant": "draw", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',11,1800000013.0,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(3,'PYECDDBW',1,'muggins','{"variant": "muggins", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "fives", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',50,1800000047.5,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(4,'RVQMEVFJ',1,'all-fives','{"variant": "all-fives", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "spinner", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "fives", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',22,1800000062.75,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(5,'FD7BE65V',1,'fives-and-threes','{"variant": "fives-and-threes", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "fives-and-threes", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "nobody", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "exact", "resets": false}',NULL,0,'finished',5,1800000067.25,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(6,'6KSPXN9H',1,'bergen','{"variant": "bergen", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "no-double", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "headers", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',29,1800000088.625,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(7,'Q42SWC39',1,'partnership','{"variant": "partnership", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',12,1800000097.125,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(8,'4GG5R5KY',1,'cuban','{"variant": "cuban", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "five-doubles", "lead": "lot", "later_leads": "winner", "lead_after_tie": "other-side", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',9,1800000103.125,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(9,'MY28S9JN',1,'puerto-rican','{"variant": "puerto-rican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "all", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 100, "chuchazo": 100, "prizes": [100, 75, 50, 25], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',15,1800000112.5,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(10,'3EARGADQ',1,'dominican','{"variant": "dominican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 25, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "player", "tied_block": "leader", "payout": "pips", "collect": "all", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 25, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',12,1800000121.0,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(11,'TZNX8TYP',1,'jamaican','{"variant": "jamaican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": true, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": true}',NULL,0,'finished',7,1800000126.25,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(12,'4DS4CHW8',1,'mexican-train','{"variant": "mexican-train", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "trains", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',17,1800000139.0,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(13,'SN4657JW',1,'chicken-foot','{"variant": "chicken-foot", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "feet", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 50, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',63,1800000183.75,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(14,'Z6FFCGQK',1,'five-up','{"variant": "five-up", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "spinners", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "fives", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": true, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',20,1800000197.875,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(15,'6PC8D5MX',1,'sniff','{"variant": "sniff", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "spinner", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "fives", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": true, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',7,1800000203.5,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(16,'BR9CKKEP',1,'all-threes','{"variant": "all-threes", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "threes", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": true, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 3, "round_each": true, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',9,1800000210.375,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(17,'DQXEHEF9',1,'matador','{"variant": "matador", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "until-playable", "reserve": 2, "chain": false, "must_cover": false, "matadors": true, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "difference", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',10,1800000217.25,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(18,'GADJXW8B',1,'brazilian','{"variant": "brazilian", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "four-doubles", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 2, "la_e_lo": 3, "cruzada": 4, "carry_ties": true, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',9,1800000223.5,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(19,'MW4E3FZM',1,'kozel','{"variant": "kozel", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "five-doubles-or-suit", "lead": "double-one", "later_leads": "last-tile", "lead_after_tie": "afresh", "may_yield": false, "no_double": "heaviest", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 13, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "losers", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 25, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',27,1800000242.875,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(20,'UA94YAZU',1,'gaple','{"variant": "gaple", "players": 4, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "five-doubles", "lead": "lowest-double", "later_leads": "winner-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "lightest-tile", "payout": "penalty", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',13,1800000251.375,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(21,'3EPVK85X',1,'international','{"variant": "international", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "all", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',11,1800000258.875,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(22,'SRHSZBBA',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',4,1800000264.25,NULL,0,NULL,NULL,0);
INSERT INTO "tables" VALUES(23,'FBFGYTWD',2,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',1,1800000369.75,NULL,0,NULL,NULL,0);
INSERT INTO "tables" VALUES(24,'7CB93995',1,'draw','{"variant": "draw", "players": 3, "teams": false, "max_pip": 6, "hand_size": 5, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": null, "finish": "round", "resets": false}',10,0,'finished',12,1800000574.375,NULL,0,NULL,NULL,0);
INSERT INTO "tables" VALUES(25,'YZ6WGWPJ',1,'draw','{"variant": "draw", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": null, "finish": "round", "resets": false}',NULL,0,'finished',6,1800000579.625,NULL,0,NULL,NULL,0);
INSERT INTO "tables" VALUES(26,'VXAKZG7M',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 2, "finish": "round", "resets": false}',30,0,'finished',12,1800000598.75,NULL,0,NULL,'["47c871b5a295a508493b93088d688c8ab7105d2221d814b7516a2ffa6a78ce95", "e24a5a32c9b8c8637ee33cd72bff6a05a140a48891a1c1a3b06447e1900b6446"]',2);
INSERT INTO "tables" VALUES(27,'YK793BXW',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 2, "finish": "round", "resets": false}',30,0,'finished',12,1800000610.25,NULL,0,NULL,'["47c871b5a295a508493b93088d688c8ab7105d2221d814b7516a2ffa6a78ce95", "e24a5a32c9b8c8637ee33cd72bff6a05a140a48891a1c1a3b06447e1900b6446"]',2);
INSERT INTO "tables" VALUES(28,'32EURSSR',2,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',NULL,0,'waiting',0,1800000643.5,1800087043.5,1,1800000643.5,NULL,0);
INSERT INTO "tables" VALUES(29,'PVEWJCJW',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',60,0,'finished',1,1800000644.75,NULL,0,NULL,NULL,0);
INSERT INTO "tables" VALUES(30,'7Y5T6FXX',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 10, "rounds": null, "finish": "round", "resets": false}',NULL,0,'finished',3,1800000647.375,NULL,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(31,'SAWF2XPK',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 2, "finish": "round", "resets": false}',NULL,0,'playing',6,1800000653.875,1802592653.875,0,NULL,NULL,1);
INSERT INTO "tables" VALUES(32,'CECE7PHQ',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',NULL,0,'waiting',0,1800000654.5,1800087054.5,0,NULL,NULL,0);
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
INSERT INTO "tickets" VALUES(1,'block',0,NULL,1500,'893b7f0fde2ad2ffe1f4848e7a4ecfb14634af76bacab43734f45b0ea04b5970','quick',1800000259.5,1800000259.5,'SRHSZBBA',0);
INSERT INTO "tickets" VALUES(2,'partnership',1,'6ZYF22R4',1500,'de466c2cfd8beb778d28bdebb186e16c2e81e5152385291fd684c7f21101011e','',1800000655.0,1800000655.0,NULL,0);
CREATE TABLE tournament_entropy (
	tournament_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	entrant INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	entropy TEXT NOT NULL, 
	CONSTRAINT pk_tournament_entropy PRIMARY KEY (tournament_id, round, entrant, place), 
	CONSTRAINT fk_tournament_entropy_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_entropy" VALUES(2,1,1,0,'duplicate');
CREATE TABLE tournament_events (
	tournament_id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_tournament_events PRIMARY KEY (tournament_id, seq), 
	CONSTRAINT fk_tournament_events_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_events" VALUES(1,0,'created','{"at": 1800000580.875, "by": 1, "settings": {"table_rules": [{"variant": "dominican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 25, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "player", "tied_block": "leader", "payout": "pips", "collect": "all", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 25, "chuchazo": 0, "prizes": [], "target": 200, "rounds": null, "finish": "round", "resets": false}], "seed": "7a2bababcaa7738308310d50ed4de1fb14dd7b8ae720cb279cab5919a144d843", "name": "Pe\u00f1a", "format": "swiss", "venue": "room", "margin": "plain", "rounds": 3, "listed": false, "entries_open": true, "starts_at": null, "clock": null, "minutes": null, "pause": null, "deals": null}}');
INSERT INTO "tournament_events" VALUES(1,1,'entered','{"at": 1800000581.125, "by": 1, "entrant": 1, "name": "A", "players": []}');
INSERT INTO "tournament_events" VALUES(1,2,'entered','{"at": 1800000581.25, "by": 1, "entrant": 2, "name": "B", "players": []}');
INSERT INTO "tournament_events" VALUES(1,3,'entered','{"at": 1800000581.375, "by": 1, "entrant": 3, "name": "C", "players": []}');
INSERT INTO "tournament_events" VALUES(1,4,'entered','{"at": 1800000581.5, "by": 1, "entrant": 4, "name": "D", "players": []}');
INSERT INTO "tournament_events" VALUES(1,5,'entered','{"at": 1800000581.625, "by": 1, "entrant": 5, "name": "E", "players": []}');
INSERT INTO "tournament_events" VALUES(1,6,'paired','{"at": 1800000581.75, "by": 1, "round": 1, "tables": [[[2], [3]], [[4], [1]]], "byes": [5]}');
INSERT INTO "tournament_events" VALUES(1,7,'clock-started','{"at": 1800000582.0, "by": 1, "round": 1, "seconds": 1800}');
INSERT INTO "tournament_events" VALUES(1,8,'clock-paused','{"at": 1800000582.25, "by": 1, "round": 1}');
INSERT INTO "tournament_events" VALUES(1,9,'scored','{"at": 1800000582.5, "by": 1, "round": 1, "table": 1, "result": {"scores": [215, 120], "absent": [], "winners": null, "deals": []}}');
INSERT INTO "tournament_events" VALUES(1,10,'scored','{"at": 1800000582.75, "by": 1, "round": 1, "table": 2, "result": {"scores": [160, 140], "absent": [], "winners": null, "deals": []}}');
INSERT INTO "tournament_events" VALUES(1,11,'scored','{"at": 1800000583.0, "by": 1, "round": 1, "table": 1, "result": {"scores": [120, 215], "absent": [], "winners": null, "deals": []}}');
INSERT INTO "tournament_events" VALUES(1,12,'renamed','{"at": 1800000583.25, "by": 1, "entrant": 5, "name": "E\u00f1e"}');
INSERT INTO "tournament_events" VALUES(1,13,'withdrew','{"at": 1800000583.25, "by": 1, "entrant": 5}');
INSERT INTO "tournament_events" VALUES(1,14,'paired','{"at": 1800000583.5, "by": 1, "round": 2, "tables": [[[3], [4]], [[1], [2]]], "byes": []}');
INSERT INTO "tournament_events" VALUES(1,15,'reported','{"at": 1800000583.75, "by": null, "round": 2, "table": 1, "result": {"scores": [204, 190], "absent": [], "winners": null, "deals": []}}');
INSERT INTO "tournament_events" VALUES(2,0,'created','{"at": 1800000584.125, "by": 6, "settings": {"table_rules": [{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}], "seed": "b19f3db978aedc4606f51b045ca784b9a7698293830e85dc034fbfba1e3c3739", "name": "Friday", "format": "swiss", "venue": "online", "margin": "plain", "rounds": 1, "listed": false, "entries_open": true, "starts_at": null, "clock": null, "minutes": null, "pause": null, "deals": 2}}');
INSERT INTO "tournament_events" VALUES(2,1,'entered','{"at": 1800000584.625, "by": 7, "entrant": 1, "name": "P1", "players": [7]}');
INSERT INTO "tournament_events" VALUES(2,2,'entered','{"at": 1800000585.0, "by": 8, "entrant": 2, "name": "P2", "players": [8]}');
INSERT INTO "tournament_events" VALUES(2,3,'entered','{"at": 1800000585.375, "by": 9, "entrant": 3, "name": "P3", "players": [9]}');
INSERT INTO "tournament_events" VALUES(2,4,'entered','{"at": 1800000585.75, "by": 10, "entrant": 4, "name": "P4", "players": [10]}');
INSERT INTO "tournament_events" VALUES(2,5,'paired','{"at": 1800000586.0, "by": 6, "round": 1, "tables": [[[2], [4]], [[3], [1]]], "byes": []}');
INSERT INTO "tournament_events" VALUES(2,6,'table-opened','{"at": 1800000587.375, "by": null, "round": 1, "table": 1, "code": "VXAKZG7M"}');
INSERT INTO "tournament_events" VALUES(2,7,'table-opened','{"at": 1800000587.375, "by": null, "round": 1, "table": 2, "code": "YK793BXW"}');
INSERT INTO "tournament_events" VALUES(2,8,'scored','{"at": 1800000598.875, "by": null, "round": 1, "table": 1, "result": {"scores": [0, 34], "absent": [], "winners": [1], "deals": [[0, 19], [0, 15]]}}');
INSERT INTO "tournament_events" VALUES(2,9,'scored','{"at": 1800000610.375, "by": null, "round": 1, "table": 2, "result": {"scores": [0, 34], "absent": [], "winners": [1], "deals": [[0, 19], [0, 15]]}}');
INSERT INTO "tournament_events" VALUES(2,10,'finished','{"at": 1800000641.5, "by": null}');
INSERT INTO "tournament_events" VALUES(3,0,'created','{"at": 1800000642.375, "by": 11, "settings": {"table_rules": [{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "no_double": "any", "sporting": false, "turned_up": false, "centre_from": "set-aside", "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "matadors": false, "draw_freely": false, "open_tips": false, "own_train_first": false, "centre_arms": 4, "scoring": "none", "claims": false, "pase_corrido": 0, "opening_pass": 0, "tips_count": false, "divided": false, "first_score": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "round_each": false, "tens": false, "double_blank": 0, "lone_blank": 0, "lone_in": "hand", "out_point": 1, "carroca": 0, "la_e_lo": 0, "cruzada": 0, "carry_ties": false, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}], "seed": "06f714bb68aa80746bd4c54ddc7ea511e4a79ea1f2f23b49edc1cf39989035a6", "name": "Friday", "format": "swiss", "venue": "online", "margin": "plain", "rounds": null, "listed": true, "entries_open": true, "starts_at": 1800087042.0, "clock": null, "minutes": null, "pause": null, "deals": null}}');
INSERT INTO "tournament_events" VALUES(3,1,'entered','{"at": 1800000642.875, "by": 12, "entrant": 1, "name": "P1", "players": [12]}');
INSERT INTO "tournament_events" VALUES(3,2,'entered','{"at": 1800000643.25, "by": 13, "entrant": 2, "name": "P2", "players": [13]}');
CREATE TABLE tournament_players (
	tournament_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_tournament_players PRIMARY KEY (tournament_id, player_id), 
	CONSTRAINT fk_tournament_players_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT fk_tournament_players_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tournament_players" VALUES(1,1);
INSERT INTO "tournament_players" VALUES(2,6);
INSERT INTO "tournament_players" VALUES(2,7);
INSERT INTO "tournament_players" VALUES(2,8);
INSERT INTO "tournament_players" VALUES(2,9);
INSERT INTO "tournament_players" VALUES(2,10);
INSERT INTO "tournament_players" VALUES(3,11);
INSERT INTO "tournament_players" VALUES(3,12);
INSERT INTO "tournament_players" VALUES(3,13);
CREATE TABLE tournament_tables (
	code TEXT NOT NULL, 
	tournament_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_tournament_tables PRIMARY KEY (code), 
	CONSTRAINT fk_tournament_tables_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_tables" VALUES('VXAKZG7M',2,1,1);
INSERT INTO "tournament_tables" VALUES('YK793BXW',2,1,2);
CREATE TABLE tournaments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	organiser_id INTEGER, 
	status TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	starts_at DOUBLE, 
	seq INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	CONSTRAINT uq_tournaments_code UNIQUE (code), 
	CONSTRAINT fk_tournaments_organiser_id FOREIGN KEY(organiser_id) REFERENCES players (id)
);
INSERT INTO "tournaments" VALUES(1,'WH6MQW2F','37f0922a526c9c6ab7809727eccf44d5cabdb9b2a8d51987a4818aa22c525c63',1,'playing',0,NULL,15,1800000583.75,NULL);
INSERT INTO "tournaments" VALUES(2,'Z78D4HT3','f5bd5b9cc0eb9f312ac132948c25c3e900905dec6c0e4fa92cdb5908d26eb17d',6,'finished',0,NULL,10,1800000641.5,NULL);
INSERT INTO "tournaments" VALUES(3,'QHPDVVCK','443b0003e60e0e3cf11ee95ade3e4717ca8199e36c3f4c85cc06dfd8a955f9e8',11,'coming',1,1800087042.0,2,1800000643.25,1800087042.0);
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
',1800000645.125);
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
CREATE INDEX ix_daily_margins_player_id ON daily_margins (player_id);
CREATE INDEX ix_tables_public ON tables (public, status);
CREATE INDEX ix_challenges_sender_id ON challenges (sender_id);
CREATE INDEX ix_challenges_recipient_id ON challenges (recipient_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_leaderboards_best ON leaderboards (variant, mu);
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at);
CREATE INDEX ix_tournaments_organiser_id ON tournaments (organiser_id);
CREATE INDEX ix_tournaments_listed ON tournaments (listed, status);
CREATE INDEX ix_tournament_players_player_id ON tournament_players (player_id);
CREATE INDEX ix_tournament_tables_tournament_id ON tournament_tables (tournament_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',13);
INSERT INTO "sqlite_sequence" VALUES('messages',2);
INSERT INTO "sqlite_sequence" VALUES('reports',1);
INSERT INTO "sqlite_sequence" VALUES('tournaments',3);
COMMIT;
