import { expect, it } from 'vitest';
import { bannerOf } from './banners';

const read = (text: string, port = 9999, isTls = false) => bannerOf({ text, isTls }, port);

it.each([
  ['SSH-2.0-dropbear_2022.83\r\n', 'ssh', 'Dropbear 2022.83'],
  ['220 mail.example ESMTP Postfix (Debian/GNU)\r\n', 'smtp', 'Postfix'],
  ['220 ProFTPD 1.3.5e Server (Debian)\r\n', 'ftp', 'ProFTPD 1.3.5e'],
  ['* OK [CAPABILITY IMAP4rev1] Dovecot ready.\r\n', 'imap', 'Dovecot'],
  ['RFB 003.008\n', 'vnc', undefined],
  ['\xff\xfd\x18\xff\xfd ', 'telnet', undefined],
  ['J\0\0\0\n8.0.36\0\x0b\0\0\0salt', 'mysql', 'MySQL 8.0.36'],
  ['J\0\0\0\n5.5.5-10.11.6-MariaDB-0\0\x0b\0\0\0salt', 'mysql', 'MariaDB 10.11.6'],
  [
    'HTTP/1.1 200 OK\r\nserver: Apache/2.4.57 (Unix) OpenSSL/3.0.2\r\n\r\n',
    'http',
    'Apache HTTP Server 2.4.57',
  ],
  ['HTTP/1.1 200 OK\r\nServer: Apache-Coyote/1.1\r\n\r\n', 'http', 'Apache Tomcat'],
  ['HTTP/1.1 200 OK\r\n\r\nServer: nginx', 'http', undefined],
  ['220 Welcome\r\n', undefined, undefined],
  ['\x00\x93random\x01', undefined, undefined],
])('reads %j', (text, service, fingerprint) => {
  const banner = read(text);
  expect([banner.service, banner.fingerprint]).toEqual([service, fingerprint]);
});

it('lets the port decide a greeting that could be either, and TLS add its letter', () => {
  expect(read('220 Welcome\r\n', 21).service).toBe('ftp');
  expect(read('220 Welcome\r\n', 465, true).service).toBe('smtps');
});

it.each([
  ['220 mx.example ESMTP ready at Tue, 3 Jun 2025 10:01:02 +0000', '220 mx.example ESMTP ready at'],
  ['220 FTP server. Local time is now 09:15.', '220 FTP server. Local time is now'],
  ['+OK ready <1896.697170952@mx.example>', '+OK ready'],
  ['220 mx.example ESMTP a640c23a62f3ab0c1e77 ready', '220 mx.example ESMTP ready'],
])('leaves what changes out of %j', (line, text) => {
  expect(read(`${line}\r\n`).text).toBe(text);
});
