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
INSERT INTO "events" VALUES(1,0,'open',1800000000.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "block"}, "1": {"bot": "easy"}}, "secret": "6d0c272f67f24397d794e0e4a0c09cc895c2b17e90d3ffdfaed72d163402c53b", "deal": {"hands": [["3-3", "1-0", "3-1"], ["6-5", "4-0", "5-5"]], "rest": ["6-3", "6-0", "6-6", "6-4", "4-3", "4-4", "6-1", "1-1", "5-1", "2-0", "5-3", "6-2", "2-2", "3-2", "4-2", "4-1", "3-0", "5-2", "5-4", "5-0", "2-1", "0-0"], "lot": 0}, "next_secret": "405e8b0d2778f22834f06ee6c2f132f37574aecb1b625f49a125338dafedf50a"}');
INSERT INTO "events" VALUES(1,1,'action',1800000001.5,1,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(1,2,'action',1800000002.25,0,'pass','move-0',NULL);
INSERT INTO "events" VALUES(1,3,'action',1800000002.875,1,'6-5@A',NULL,NULL);
INSERT INTO "events" VALUES(1,4,'action',1800000003.625,0,'pass','move-1',NULL);
INSERT INTO "events" VALUES(1,5,'action',1800000004.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(2,0,'open',1800000004.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "draw"}, "1": {"bot": "easy"}}, "secret": "2f473366e3efb5fac93598ffa35254eaa33e0f28684cb76c82e24e7a28338b08", "deal": {"hands": [["3-2", "6-2", "2-2"], ["4-0", "5-4", "2-0"]], "rest": ["5-3", "3-3", "5-5", "4-4", "4-3", "1-1", "5-1", "0-0", "6-3", "6-6", "5-2", "3-0", "1-0", "5-0", "6-5", "4-2", "6-4", "6-1", "3-1", "6-0", "4-1", "2-1"], "lot": 1}, "next_secret": "492b6a0d98c356ad9841859492c8bf512c2373b00c2fbd0ce8c09fe2815065f4"}');
INSERT INTO "events" VALUES(2,1,'action',1800000005.5,0,'2-2','move-2',NULL);
INSERT INTO "events" VALUES(2,2,'action',1800000006.125,1,'2-0@A',NULL,NULL);
INSERT INTO "events" VALUES(2,3,'action',1800000006.875,0,'3-2@B','move-3',NULL);
INSERT INTO "events" VALUES(2,4,'action',1800000007.5,1,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(2,5,'action',1800000008.25,0,'draw','move-4',NULL);
INSERT INTO "events" VALUES(2,6,'action',1800000009.0,0,'5-3@B','move-5',NULL);
INSERT INTO "events" VALUES(2,7,'action',1800000009.875,1,'5-4@A',NULL,NULL);
INSERT INTO "events" VALUES(3,0,'open',1800000010.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "muggins"}, "1": {"bot": "easy"}}, "secret": "137cd9e9d078b8f3f5b3b04cb9bca6441806a896b69a4fd6085288fdbbca61aa", "deal": {"hands": [["4-1", "4-0", "6-0"], ["2-2", "6-3", "2-1"]], "rest": ["3-3", "6-6", "5-3", "1-1", "5-0", "3-2", "5-4", "6-1", "4-4", "6-5", "3-0", "5-2", "4-3", "5-1", "2-0", "3-1", "0-0", "5-5", "6-4", "4-2", "1-0", "6-2"], "lot": 0}, "next_secret": "578cd8874f665ef65210bec59b0b38d7caf09bbda525af92fc6c9c4b3ad8f6df"}');
INSERT INTO "events" VALUES(3,1,'action',1800000011.125,0,'4-1','move-6',NULL);
INSERT INTO "events" VALUES(3,2,'action',1800000011.75,1,'2-1@B',NULL,NULL);
INSERT INTO "events" VALUES(3,3,'action',1800000012.5,0,'4-0@A','move-7',NULL);
INSERT INTO "events" VALUES(3,4,'action',1800000013.125,1,'2-2@B',NULL,NULL);
INSERT INTO "events" VALUES(3,5,'action',1800000013.875,0,'6-0@A','move-8',NULL);
INSERT INTO "events" VALUES(4,0,'open',1800000014.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "all-fives"}, "1": {"bot": "easy"}}, "secret": "327edcb53c59a5230a04f5608bc01b00631b276c7d57e6e07b00d1cb88ce7ae1", "deal": {"hands": [["4-4", "6-4", "6-6"], ["5-0", "0-0", "4-3"]], "rest": ["5-5", "2-1", "5-4", "4-0", "3-1", "4-2", "6-2", "5-2", "6-5", "5-3", "2-0", "2-2", "3-3", "5-1", "3-0", "6-1", "3-2", "1-1", "4-1", "1-0", "6-0", "6-3"], "lot": 0}, "next_secret": "c0b9c1ecaa056e568191369a1ea6052d9b15e2813be53a9bdeed428ae943d4c8"}');
INSERT INTO "events" VALUES(4,1,'action',1800000015.25,0,'4-4','move-9',NULL);
INSERT INTO "events" VALUES(4,2,'action',1800000015.875,1,'4-3@A',NULL,NULL);
INSERT INTO "events" VALUES(4,3,'action',1800000016.625,0,'6-4@B','move-10',NULL);
INSERT INTO "events" VALUES(4,4,'action',1800000017.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,5,'action',1800000017.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,6,'action',1800000018.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,7,'action',1800000018.625,1,'5-4@C',NULL,NULL);
INSERT INTO "events" VALUES(4,8,'action',1800000019.375,0,'6-6@B','move-11',NULL);
INSERT INTO "events" VALUES(5,0,'open',1800000020.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "fives-and-threes"}, "1": {"bot": "easy"}}, "secret": "b78671ffae5f20389755a37ee60cc8f76d60b2d668c55b8f7261969dcb310b07", "deal": {"hands": [["1-1", "6-4", "2-2"], ["0-0", "5-3", "3-0"]], "rest": ["3-3", "4-4", "4-2", "4-3", "6-0", "6-5", "4-0", "2-1", "6-6", "1-0", "3-1", "6-3", "6-1", "5-2", "5-4", "6-2", "5-1", "2-0", "5-0", "5-5", "3-2", "4-1"], "lot": 0}, "next_secret": "7d488533f35acd1340bc2b719f6df58153b3b6a790212c4686f6d72ca6812581"}');
INSERT INTO "events" VALUES(5,1,'action',1800000020.75,0,'1-1','move-12',NULL);
INSERT INTO "events" VALUES(5,2,'action',1800000021.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(5,3,'action',1800000022.125,0,'pass','move-13',NULL);
INSERT INTO "events" VALUES(6,0,'open',1800000022.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "bergen"}, "1": {"bot": "easy"}}, "secret": "8250cd104d4788dcd1b33d930ab7989ce418805fe21bae52bbd7ad90d681a1b9", "deal": {"hands": [["4-4", "5-4", "6-3"], ["4-0", "5-1", "5-0"]], "rest": ["6-0", "6-6", "3-2", "6-1", "3-3", "3-1", "1-0", "3-0", "2-2", "4-1", "4-2", "5-3", "2-1", "2-0", "4-3", "5-2", "6-4", "0-0", "5-5", "1-1", "6-2", "6-5"], "lot": 1}, "next_secret": "9237f0048d0073d5dd720ff0175cef5b26a9de33e10cacb6799febbd95cc266a"}');
INSERT INTO "events" VALUES(6,1,'action',1800000023.5,0,'4-4','move-14',NULL);
INSERT INTO "events" VALUES(6,2,'action',1800000024.125,1,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,3,'action',1800000024.875,0,'5-4@B','move-15',NULL);
INSERT INTO "events" VALUES(6,4,'action',1800000025.75,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,5,'action',1800000026.5,0,'draw','move-16',NULL);
INSERT INTO "events" VALUES(6,6,'action',1800000027.25,0,'draw','move-17',NULL);
INSERT INTO "events" VALUES(6,7,'action',1800000028.0,0,'draw','move-18',NULL);
INSERT INTO "events" VALUES(6,8,'action',1800000028.75,0,'draw','move-19',NULL);
INSERT INTO "events" VALUES(6,9,'action',1800000029.5,0,'draw','move-20',NULL);
INSERT INTO "events" VALUES(6,10,'action',1800000030.25,0,'draw','move-21',NULL);
INSERT INTO "events" VALUES(6,11,'action',1800000031.0,0,'draw','move-22',NULL);
INSERT INTO "events" VALUES(6,12,'action',1800000031.75,0,'draw','move-23',NULL);
INSERT INTO "events" VALUES(6,13,'action',1800000032.5,0,'draw','move-24',NULL);
INSERT INTO "events" VALUES(6,14,'action',1800000033.25,0,'draw','move-25',NULL);
INSERT INTO "events" VALUES(6,15,'action',1800000034.0,0,'draw','move-26',NULL);
INSERT INTO "events" VALUES(6,16,'action',1800000034.75,0,'draw','move-27',NULL);
INSERT INTO "events" VALUES(6,17,'action',1800000035.5,0,'5-3@A','move-28',NULL);
INSERT INTO "events" VALUES(6,18,'action',1800000036.125,1,'5-1@B',NULL,NULL);
INSERT INTO "events" VALUES(7,0,'open',1800000036.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "partnership"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "68f3f7f6e857b0e2cfdc36b7c3a176cedc56adce3809481f53a237c3f9736e80", "deal": {"hands": [["3-0", "5-5", "4-0"], ["5-4", "6-3", "0-0"], ["3-3", "2-0", "6-2"], ["5-2", "6-0", "4-3"]], "rest": ["3-2", "4-1", "1-1", "4-2", "5-1", "2-1", "6-4", "6-6", "2-2", "4-4", "6-5", "6-1", "1-0", "3-1", "5-3", "5-0"], "lot": 2}, "next_secret": "d6712a955b4b9beb62cabd4634b7dba9c3bd761d32c435f6583a7a7b834e597a"}');
INSERT INTO "events" VALUES(7,1,'action',1800000037.375,0,'5-5','move-29',NULL);
INSERT INTO "events" VALUES(7,2,'action',1800000038.0,1,'5-4@A',NULL,NULL);
INSERT INTO "events" VALUES(7,3,'action',1800000038.375,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,4,'action',1800000039.0,3,'5-2@B',NULL,NULL);
INSERT INTO "events" VALUES(7,5,'action',1800000039.75,0,'4-0@A','move-30',NULL);
INSERT INTO "events" VALUES(7,6,'action',1800000040.375,1,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(7,7,'action',1800000041.0,2,'6-2@B',NULL,NULL);
INSERT INTO "events" VALUES(7,8,'action',1800000041.375,3,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(7,9,'action',1800000042.125,0,'pass','move-31',NULL);
INSERT INTO "events" VALUES(7,10,'action',1800000042.75,1,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(8,0,'open',1800000043.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "cuban"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "bbfce7c57c51fdef2e86d549a3db0dd39d37d65e3b004aa3f879e4a7839cca0d", "deal": {"hands": [["5-3", "4-4", "4-1"], ["6-6", "6-4", "4-0"], ["3-2", "1-0", "6-1"], ["5-5", "3-0", "5-0"]], "rest": ["5-1", "3-3", "6-5", "2-1", "5-4", "6-3", "1-1", "3-1", "6-0", "0-0", "5-2", "4-2", "2-2", "4-3", "2-0", "6-2"], "lot": 2}, "next_secret": "2ca01f99e014159561668d6bf3d59c06cff26c754d95e626ea653756100b8f65"}');
INSERT INTO "events" VALUES(8,1,'action',1800000044.125,2,'6-1',NULL,NULL);
INSERT INTO "events" VALUES(8,2,'action',1800000044.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,3,'action',1800000045.25,0,'4-1@B','move-32',NULL);
INSERT INTO "events" VALUES(8,4,'action',1800000046.125,1,'6-4@B',NULL,NULL);
INSERT INTO "events" VALUES(8,5,'action',1800000046.5,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,6,'action',1800000046.875,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,7,'action',1800000047.625,0,'pass','move-33',NULL);
INSERT INTO "events" VALUES(8,8,'action',1800000048.25,1,'6-6@A',NULL,NULL);
INSERT INTO "events" VALUES(8,9,'action',1800000048.625,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,10,'action',1800000049.25,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,11,'action',1800000050.0,0,'pass','move-34',NULL);
INSERT INTO "events" VALUES(8,12,'action',1800000050.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,0,'open',1800000051.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "puerto-rican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "3ffb46c269ef2eab28b4cb35efac22ca68f46a93adbfd048bea1aa24691cb4d9", "deal": {"hands": [["2-1", "4-1", "1-0"], ["5-3", "4-3", "5-1"], ["2-2", "6-2", "6-4"], ["5-0", "5-4", "3-0"]], "rest": ["6-5", "5-5", "5-2", "3-2", "0-0", "4-0", "1-1", "4-2", "6-0", "2-0", "4-4", "3-3", "6-1", "6-6", "3-1", "6-3"], "lot": 1}, "next_secret": "aa765e98c56414579209ed36993d2fd301e84c0558460e0d2e27b39475766af0"}');
INSERT INTO "events" VALUES(9,1,'action',1800000051.75,2,'2-2',NULL,NULL);
INSERT INTO "events" VALUES(9,2,'action',1800000052.125,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,3,'action',1800000053.125,0,'2-1@A','move-35',NULL);
INSERT INTO "events" VALUES(9,4,'action',1800000053.75,1,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(9,5,'action',1800000054.125,2,'6-2@B',NULL,NULL);
INSERT INTO "events" VALUES(9,6,'action',1800000054.75,3,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(9,7,'action',1800000055.5,0,'1-0@A','move-36',NULL);
INSERT INTO "events" VALUES(9,8,'action',1800000056.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,9,'action',1800000056.5,2,'6-4@B',NULL,NULL);
INSERT INTO "events" VALUES(10,0,'open',1800000057.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "dominican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "e5ae0fcb6452c53b57446a7b5ec6bec48add6dea9dc7d671553bb79e489851be", "deal": {"hands": [["5-1", "4-4", "1-1"], ["3-2", "0-0", "3-0"], ["6-5", "6-4", "4-1"], ["4-3", "6-6", "6-3"]], "rest": ["2-2", "5-2", "5-4", "6-1", "4-0", "3-1", "6-2", "5-3", "4-2", "2-1", "1-0", "5-5", "6-0", "2-0", "5-0", "3-3"], "lot": 2}, "next_secret": "8c48dc1b7c72a15e5fc0a6e1c2409f2446f482ed19d6c24a9e43ba442c1fcf98"}');
INSERT INTO "events" VALUES(10,1,'action',1800000057.875,3,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(10,2,'action',1800000058.625,0,'pass','move-37',NULL);
INSERT INTO "events" VALUES(10,3,'action',1800000059.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,4,'action',1800000059.875,2,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(10,5,'action',1800000060.25,3,'4-3@A',NULL,NULL);
INSERT INTO "events" VALUES(10,6,'action',1800000061.0,0,'pass','move-38',NULL);
INSERT INTO "events" VALUES(10,7,'action',1800000061.875,1,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,8,'action',1800000062.25,2,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(10,9,'action',1800000062.625,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,10,'action',1800000063.375,0,'5-1@B','move-39',NULL);
INSERT INTO "events" VALUES(10,11,'action',1800000064.0,1,'0-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,12,'action',1800000064.375,2,'4-1@B',NULL,NULL);
INSERT INTO "events" VALUES(11,0,'open',1800000065.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "jamaican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "ebfbc5c802eb917906d0976735eecf3f829f1ebf1968813ed4e871fae17c061e", "deal": {"hands": [["4-0", "2-2", "5-3"], ["4-2", "3-0", "4-3"], ["5-4", "0-0", "1-0"], ["5-5", "5-0", "5-2"]], "rest": ["6-6", "6-3", "6-0", "3-3", "4-1", "6-5", "4-4", "6-1", "6-4", "5-1", "3-1", "6-2", "3-2", "1-1", "2-1", "2-0"], "lot": 1}, "next_secret": "e62daa40000b0a11ced64fa38afbf29d115e3fa598790ff73413ad2a4bc640ba"}');
INSERT INTO "events" VALUES(11,1,'action',1800000065.75,3,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(11,2,'action',1800000066.5,0,'5-3@A','move-40',NULL);
INSERT INTO "events" VALUES(11,3,'action',1800000067.375,1,'4-3@A',NULL,NULL);
INSERT INTO "events" VALUES(11,4,'action',1800000067.75,2,'5-4@B',NULL,NULL);
INSERT INTO "events" VALUES(11,5,'action',1800000068.125,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,6,'action',1800000068.875,0,'4-0@A','move-41',NULL);
INSERT INTO "events" VALUES(11,7,'action',1800000069.75,1,'3-0@A',NULL,NULL);
INSERT INTO "events" VALUES(11,8,'action',1800000070.125,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,9,'action',1800000070.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,10,'action',1800000071.25,0,'pass','move-42',NULL);
INSERT INTO "events" VALUES(11,11,'action',1800000071.875,1,'4-2@B',NULL,NULL);
INSERT INTO "events" VALUES(12,0,'open',1800000072.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "mexican-train"}, "1": {"bot": "easy"}}, "secret": "40e860772abdde68ccb9814e35761c973924623ee6703bae9c72624b5b95dba4", "deal": {"hands": [["6-0", "6-3", "4-1"], ["0-0", "4-2", "5-0"]], "rest": ["4-0", "5-2", "3-1", "4-4", "6-1", "2-2", "3-0", "1-1", "4-3", "3-3", "5-1", "3-2", "5-5", "2-0", "6-5", "6-2", "1-0", "6-4", "5-3", "5-4", "2-1"], "lot": 0}, "next_secret": "997105e8e871463358c22df2c0a19b639923a9e7801113259eaf06ee0a1960b2"}');
INSERT INTO "events" VALUES(12,1,'action',1800000073.125,0,'6-0@A','move-43',NULL);
INSERT INTO "events" VALUES(12,2,'action',1800000073.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,3,'action',1800000074.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,4,'action',1800000075.125,0,'6-3@B','move-44',NULL);
INSERT INTO "events" VALUES(12,5,'action',1800000075.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,6,'action',1800000076.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,7,'action',1800000077.125,0,'draw','move-45',NULL);
INSERT INTO "events" VALUES(12,8,'action',1800000077.875,0,'3-1@B','move-46',NULL);
INSERT INTO "events" VALUES(12,9,'action',1800000078.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,10,'action',1800000078.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,11,'action',1800000079.875,0,'4-1@B','move-47',NULL);
INSERT INTO "events" VALUES(13,0,'open',1800000080.5,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "chicken-foot"}, "1": {"bot": "easy"}}, "secret": "d6bbd4795760b96ece15db2db05d02bb1dbf9e55a04e0f2ac10db14adf371ff9", "deal": {"hands": [["6-1", "5-4", "6-0"], ["3-2", "4-0", "1-1"]], "rest": ["6-2", "2-0", "2-2", "6-5", "4-4", "6-3", "4-3", "4-2", "4-1", "0-0", "3-3", "3-0", "5-3", "6-4", "1-0", "5-2", "5-0", "2-1", "3-1", "5-5", "5-1"], "lot": 0}, "next_secret": "c0fb8b6083dff7b5f9da31b375b15ffe2b469aa42ffa69ec890dc8b87e709c90"}');
INSERT INTO "events" VALUES(13,1,'action',1800000081.25,0,'6-1@A','move-48',NULL);
INSERT INTO "events" VALUES(13,2,'action',1800000081.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,3,'action',1800000082.25,1,'6-2@B',NULL,NULL);
INSERT INTO "events" VALUES(13,4,'action',1800000083.25,0,'6-0@C','move-49',NULL);
INSERT INTO "events" VALUES(13,5,'action',1800000083.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,6,'action',1800000084.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,7,'action',1800000085.25,0,'draw','move-50',NULL);
INSERT INTO "events" VALUES(13,8,'action',1800000086.0,0,'pass','move-51',NULL);
INSERT INTO "events" VALUES(13,9,'action',1800000086.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,10,'action',1800000087.0,1,'6-5@D',NULL,NULL);
INSERT INTO "events" VALUES(13,11,'action',1800000088.0,0,'2-2@B','move-52',NULL);
INSERT INTO "events" VALUES(13,12,'action',1800000088.875,1,'2-0@E',NULL,NULL);
INSERT INTO "events" VALUES(13,13,'action',1800000089.625,0,'draw','move-53',NULL);
INSERT INTO "events" VALUES(13,14,'action',1800000090.375,0,'pass','move-54',NULL);
INSERT INTO "events" VALUES(13,15,'action',1800000091.0,1,'3-2@F',NULL,NULL);
INSERT INTO "events" VALUES(13,16,'action',1800000091.75,0,'draw','move-55',NULL);
INSERT INTO "events" VALUES(13,17,'action',1800000092.5,0,'pass','move-56',NULL);
INSERT INTO "events" VALUES(13,18,'action',1800000093.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,19,'action',1800000093.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,20,'action',1800000094.5,0,'draw','move-57',NULL);
INSERT INTO "events" VALUES(13,21,'action',1800000095.25,0,'4-2@G','move-58',NULL);
INSERT INTO "events" VALUES(13,22,'action',1800000096.125,1,'4-3@G',NULL,NULL);
INSERT INTO "events" VALUES(13,23,'action',1800000096.875,0,'5-4@D','move-59',NULL);
INSERT INTO "events" VALUES(13,24,'action',1800000097.75,1,'4-0@D',NULL,NULL);
INSERT INTO "events" VALUES(13,25,'action',1800000098.5,0,'6-3@F','move-60',NULL);
INSERT INTO "events" VALUES(13,26,'action',1800000099.125,1,'1-1@A',NULL,NULL);
INSERT INTO "events" VALUES(14,0,'open',1800000100.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "quick"}, "1": {"player": 2, "entropy": "quick"}}, "secret": "2a9b1dfc0cf991733ee78ff5bb9f6e62a3046e9689aa460a5d31b484b8434dc1+4894923489b9ce35a00ca74bbdaae6d1da4db55264b6a6cc53522eafcb93b4b1", "deal": {"hands": [["2-0", "6-6", "5-2", "5-3", "4-0", "6-5", "3-0"], ["5-0", "5-4", "6-2", "5-1", "6-3", "6-1", "4-4"]], "rest": ["6-0", "6-4", "1-1", "4-3", "3-1", "5-5", "2-2", "1-0", "3-2", "3-3", "4-2", "2-1", "4-1", "0-0"], "lot": 1}, "next_secret": "ffb0794e7fbd66224bca620b43297adcced21ec93b56ac10d05de9d9eb872a31"}');
INSERT INTO "events" VALUES(14,1,'action',1800000101.125,0,'6-6','move-61',NULL);
INSERT INTO "events" VALUES(14,2,'action',1800000102.125,1,'6-2@A','move-62',NULL);
INSERT INTO "events" VALUES(14,3,'forfeit',1800000103.625,1,NULL,NULL,'{"why": "resigned", "ratings": [[1605, 105], [1395, -105]]}');
INSERT INTO "events" VALUES(14,4,'rematch',1800000104.25,1,NULL,NULL,'{"code": "WY4JDGZC"}');
INSERT INTO "events" VALUES(15,0,'open',1800000104.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "reserved": true}, "1": {"player": 2, "entropy": ""}}, "secret": "ffb0794e7fbd66224bca620b43297adcced21ec93b56ac10d05de9d9eb872a31"}');
INSERT INTO "events" VALUES(15,1,'close',1800000208.75,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES(16,0,'open',1800000104.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}, "2": {}}, "secret": "b6f69b31d63d64bb72ecf2dfe36f649294db0163b440312079a14d0ad8af4f0d"}');
INSERT INTO "events" VALUES(16,1,'sit',1800000105.375,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,2,'stand',1800000105.875,1,NULL,NULL,'{"seats": {"1": {}}}');
INSERT INTO "events" VALUES(16,3,'sit',1800000106.375,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,4,'seat',1800000106.875,NULL,NULL,NULL,'{"seats": {"2": {"bot": "easy"}}, "deal": {"hands": [["1-1", "6-2", "0-0", "6-6", "5-5"], ["6-0", "6-5", "6-4", "4-2", "2-1"], ["5-1", "4-1", "2-2", "3-3", "5-3"]], "rest": ["5-0", "3-2", "5-2", "4-0", "6-1", "5-4", "3-1", "1-0", "2-0", "4-4", "4-3", "6-3", "3-0"], "lot": 1}, "next_secret": "f15f7e6401d1d48891eb66479f901d1f70d4b3095e2b6e1f4303d648e1641990"}');
INSERT INTO "events" VALUES(16,5,'forfeit',1800000107.5,1,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(16,6,'timeout',1800000209.25,0,'6-6',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,7,'action',1800000209.75,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(16,8,'action',1800000210.125,2,'4-1@A',NULL,NULL);
INSERT INTO "events" VALUES(16,9,'timeout',1800000311.375,0,'6-2@B',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,10,'action',1800000311.75,1,'4-2@B',NULL,NULL);
INSERT INTO "events" VALUES(16,11,'action',1800000312.125,2,'5-1@A',NULL,NULL);
INSERT INTO "events" VALUES(16,12,'forfeit',1800000413.375,0,NULL,NULL,'{"why": "timeouts"}');
INSERT INTO "events" VALUES(17,0,'open',1800000414.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {"bot": "hard"}}, "secret": "c4a0fa9437ea8e7bed2a0b1fdaf7ddf2fcdd8ac576779490eb36ef618dcbc59f", "preface": {"deals": [{"hands": [["6-6", "3-1", "1-0"], ["6-3", "5-4", "2-2"]], "rest": ["6-4", "0-0", "5-5", "6-1", "4-4", "5-3", "4-0", "4-1", "5-1", "3-0", "5-0", "2-0", "3-3", "3-2", "6-0", "6-2", "1-1", "6-5", "4-2", "2-1", "5-2", "4-3"], "lot": 0}], "actions": ["6-6", "6-3@A"]}}');
INSERT INTO "events" VALUES(17,1,'action',1800000414.75,0,'3-1@A','move-63',NULL);
INSERT INTO "events" VALUES(17,2,'action',1800000415.375,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(17,3,'action',1800000416.125,0,'1-0@A','move-64',NULL);
INSERT INTO "events" VALUES(18,0,'open',1800000417.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}}, "secret": "18f63944323ce7688c9a4139045dba9808b0fb0c092982ec52de7ae6d7b20207"}');
INSERT INTO "events" VALUES(18,1,'sit',1800000417.75,1,NULL,NULL,'{"seats": {"1": {"player": 2, "entropy": ""}}, "deal": {"hands": [["1-1", "0-0", "5-2"], ["3-1", "6-4", "5-4"]], "rest": ["5-1", "4-2", "4-3", "6-2", "4-1", "6-5", "5-3", "6-0", "4-4", "2-0", "4-0", "6-1", "5-5", "2-1", "2-2", "6-3", "5-0", "3-2", "3-3", "1-0", "6-6", "3-0"], "lot": 0}, "next_secret": "ee5f9bcab35fd01470d4f82173695e2d56c234d71462c516a8ac97c2f09b8c5d"}');
INSERT INTO "events" VALUES(18,2,'action',1800000418.5,0,'1-1','move-65',NULL);
INSERT INTO "events" VALUES(18,3,'action',1800000419.5,1,'3-1@A','move-66',NULL);
INSERT INTO "events" VALUES(18,4,'action',1800000420.25,0,'pass','move-67',NULL);
INSERT INTO "events" VALUES(18,5,'action',1800000421.25,1,'pass','move-68','{"deal": {"hands": [["6-6", "3-1", "3-2"], ["5-4", "3-0", "6-4"]], "rest": ["2-0", "6-1", "5-3", "6-3", "4-0", "5-1", "0-0", "6-5", "5-0", "6-0", "2-2", "1-1", "4-1", "5-2", "1-0", "5-5", "4-3", "4-2", "4-4", "6-2", "3-3", "2-1"], "lot": 0}, "next_secret": "32e4a56e9d450629c9d923397c57b83386481a5d6406afad8dca747d52938eb3"}');
INSERT INTO "events" VALUES(19,0,'open',1800000421.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "waiting"}, "1": {}}, "secret": "cdebabb3292ebc2d8998d5b7a3d95a99bb1874c05949ea6d5b4ffec6f9ae422c"}');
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
INSERT INTO "messages" VALUES(1,14,1,0,'¡Capicúa! ''ñ'' 🁫',NULL,1800000103.0);
INSERT INTO "messages" VALUES(2,14,2,1,NULL,'good-game',1800000103.375);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	username TEXT, 
	password_hash TEXT, 
	banned BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT uq_players_username UNIQUE (username)
);
INSERT INTO "players" VALUES(1,'Ana','ana','$argon2id$v=19$m=8,t=1,p=1$h+PHBUVOvVs$l7+t5w',0,1800000000.375);
INSERT INTO "players" VALUES(2,'Beto',NULL,NULL,0,1800000000.5);
INSERT INTO "players" VALUES(3,'',NULL,NULL,0,0.0);
INSERT INTO "players" VALUES(4,'Dani','dani','$argon2id$v=19$m=8,t=1,p=1$sZrszqcgV6o$Lu34Ow',1,1800000000.75);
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
INSERT INTO "reviews" VALUES('QDPFW5NA',1,0,0,1800000422.875);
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
INSERT INTO "seats" VALUES(1,1,1,NULL,'easy',1800000004.25,'win',NULL,11,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,0,1,NULL,1800000009.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1,NULL,'easy',1800000009.875,'win',NULL,8,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,0,1,NULL,1800000013.875,'win',NULL,25,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,1,NULL,'easy',1800000013.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,0,1,NULL,1800000019.375,'win',NULL,40,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,1,NULL,'easy',1800000019.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,0,1,NULL,1800000022.125,'draw',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,1,NULL,'easy',1800000022.125,'draw',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,0,1,NULL,1800000036.125,'loss',NULL,2,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,1,NULL,'easy',1800000036.125,'win',NULL,3,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,0,1,NULL,1800000042.75,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,1,1,NULL,'easy',1800000042.75,'win',NULL,11,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,0,NULL,'easy',1800000042.75,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,3,1,NULL,'easy',1800000042.75,'win',NULL,11,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,0,0,1,NULL,1800000050.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,1,1,NULL,'easy',1800000050.625,'win',NULL,22,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,2,0,NULL,'easy',1800000050.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,3,1,NULL,'easy',1800000050.625,'win',NULL,22,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,0,0,1,NULL,1800000056.5,'win',NULL,132,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,1,1,NULL,'easy',1800000056.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,2,0,NULL,'easy',1800000056.5,'win',NULL,132,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,3,1,NULL,'easy',1800000056.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,0,0,1,NULL,1800000064.375,'win',NULL,24,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,1,1,NULL,'easy',1800000064.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,2,0,NULL,'easy',1800000064.375,'win',NULL,24,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,3,1,NULL,'easy',1800000064.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,0,0,1,NULL,1800000071.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,1,1,NULL,'easy',1800000071.875,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,2,0,NULL,'easy',1800000071.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,3,1,NULL,'easy',1800000071.875,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,0,0,1,NULL,1800000079.875,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,1,1,NULL,'easy',1800000079.875,'loss',NULL,30,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,0,0,1,NULL,1800000099.125,'loss',NULL,8,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,1,1,NULL,'easy',1800000099.125,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(14,0,0,1,NULL,1800000103.625,'win',NULL,0,0,0,1605,105);
INSERT INTO "seats" VALUES(14,1,1,2,NULL,1800000103.625,'loss','resigned',0,0,0,1395,-105);
INSERT INTO "seats" VALUES(15,0,0,NULL,NULL,1800000208.75,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(15,1,1,2,NULL,1800000208.75,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,0,0,1,NULL,1800000413.375,'loss','timeouts',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,1,1,3,NULL,1800000107.5,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,2,2,NULL,'easy',1800000413.375,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(17,0,0,1,NULL,1800000416.125,'win',NULL,13,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(17,1,1,NULL,'hard',1800000416.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,1,1,2,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,1,1,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('21a77768554c1768',1800000422.75);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('bd849673a9eab247d4baddad05f6257e124de2c1102054a20c810a9b472fd8ed',1,'40b853cd10a12db422cf8f72f65739ce4fd77c42d6e2c0b0bbe79d1ce63cda53',1800000000.375);
INSERT INTO "sessions" VALUES('bc8fe5dfe13c566368b0b68e5f4dc2724eddfb7d722f4caa51279e83fdf5f94f',2,'3a7cd24cb9b4b65f4d2f044f516d0c52561811ee3f88781d9798cbfb79bc3171',1800000000.5);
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
INSERT INTO "tables" VALUES(1,'SYAMJHWW',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',5,1800000004.25,NULL);
INSERT INTO "tables" VALUES(2,'P6JSKKMN',1,'draw','{"variant": "draw", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',7,1800000009.875,NULL);
INSERT INTO "tables" VALUES(3,'NKUQYQKG',1,'muggins','{"variant": "muggins", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',5,1800000013.875,NULL);
INSERT INTO "tables" VALUES(4,'A6P9AQJQ',1,'all-fives','{"variant": "all-fives", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "spinner", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',8,1800000019.375,NULL);
INSERT INTO "tables" VALUES(5,'Y8ATH3XG',1,'fives-and-threes','{"variant": "fives-and-threes", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives-and-threes", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "nobody", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "exact", "resets": false}',NULL,0,'finished',3,1800000022.125,NULL);
INSERT INTO "tables" VALUES(6,'5MN8JSBE',1,'bergen','{"variant": "bergen", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "no-double", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "headers", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',18,1800000036.125,NULL);
INSERT INTO "tables" VALUES(7,'HDJZ8VR6',1,'partnership','{"variant": "partnership", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',10,1800000042.75,NULL);
INSERT INTO "tables" VALUES(8,'JT5DSWUK',1,'cuban','{"variant": "cuban", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "five-doubles", "lead": "lot", "later_leads": "winner", "lead_after_tie": "other-side", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',12,1800000050.625,NULL);
INSERT INTO "tables" VALUES(9,'2M52QY5J',1,'puerto-rican','{"variant": "puerto-rican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 100, "chuchazo": 100, "prizes": [100, 75, 50, 25], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',9,1800000056.5,NULL);
INSERT INTO "tables" VALUES(10,'F4FC7A7H',1,'dominican','{"variant": "dominican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 25, "both_out": false, "block_winner": "player", "tied_block": "leader", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 25, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',12,1800000064.375,NULL);
INSERT INTO "tables" VALUES(11,'CFT38W83',1,'jamaican','{"variant": "jamaican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": true, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": true}',NULL,0,'finished',11,1800000071.875,NULL);
INSERT INTO "tables" VALUES(12,'YJ5VQWPY',1,'mexican-train','{"variant": "mexican-train", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "trains", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',11,1800000079.875,NULL);
INSERT INTO "tables" VALUES(13,'XNBPSESD',1,'chicken-foot','{"variant": "chicken-foot", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "feet", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 50, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',26,1800000099.125,NULL);
INSERT INTO "tables" VALUES(14,'Q3QPYUTZ',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',4,1800000104.25,NULL);
INSERT INTO "tables" VALUES(15,'WY4JDGZC',2,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',1,1800000208.75,NULL);
INSERT INTO "tables" VALUES(16,'DZXEMTGX',1,'draw','{"variant": "draw", "players": 3, "teams": false, "max_pip": 6, "hand_size": 5, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": null, "finish": "round", "resets": false}',10,0,'finished',12,1800000413.375,NULL);
INSERT INTO "tables" VALUES(17,'XM75NRXE',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 10, "rounds": null, "finish": "round", "resets": false}',NULL,0,'finished',3,1800000416.125,NULL);
INSERT INTO "tables" VALUES(18,'QDPFW5NA',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 2, "finish": "round", "resets": false}',NULL,0,'playing',5,1800000421.25,1802592421.25);
INSERT INTO "tables" VALUES(19,'HUPDXBYP',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',NULL,0,'waiting',0,1800000421.875,1800086821.875);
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
INSERT INTO "tickets" VALUES(1,'block',0,NULL,1500,'2a9b1dfc0cf991733ee78ff5bb9f6e62a3046e9689aa460a5d31b484b8434dc1','quick',1800000099.625,1800000099.625,'Q3QPYUTZ');
INSERT INTO "tickets" VALUES(2,'partnership',1,'TKA78WH2',1500,'107e69ee67aa0602c766866e4399d95de1c23438c9efcb5c9de8aa7d6accf100','',1800000422.375,1800000422.375,NULL);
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
',1800000413.875);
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
