import { FIREWALL, type RiskyService } from './risky-service';

export const FILE_SHARING: RiskyService[] = [
  {
    rule: 'exposed-service:smb',
    name: 'Exposed SMB file sharing',
    severity: 'high',
    names: ['microsoft-ds', 'netbios-ssn'],
    tcp: [139, 445],
    description:
      'SMB gives access to shared files and to Windows administration. Worms have spread ' +
      'through it, and it lets outsiders guess domain passwords.',
    solution:
      'Block TCP ports 139 and 445 at the firewall, use a VPN for remote file access, and turn ' +
      'SMB version 1 off.',
  },
  {
    rule: 'exposed-service:netbios',
    name: 'Exposed NetBIOS name service',
    severity: 'medium',
    names: ['netbios-ns'],
    udp: [137],
    description:
      'NetBIOS tells anyone the names of the machine and its domain, and can be used to flood ' +
      'others.',
    solution:
      'Block UDP ports 137 and 138 at the firewall, and turn NetBIOS over TCP/IP off on the ' +
      'public interface.',
  },
  {
    rule: 'exposed-service:ftp',
    name: 'Exposed FTP server',
    severity: 'medium',
    names: ['ftp'],
    tcp: [21],
    description:
      'Unless it insists on TLS, FTP sends passwords and files unencrypted. Some servers also ' +
      'let anyone in anonymously.',
    solution:
      'Move to SFTP or HTTPS and turn FTP off. If it must stay, require TLS, disable anonymous ' +
      'logins and allow only known addresses.',
  },
  {
    rule: 'exposed-service:tftp',
    name: 'Exposed TFTP server',
    severity: 'high',
    names: ['tftp'],
    udp: [69],
    description:
      "TFTP has no login. Anyone who guesses a file's name can fetch it, and these files are " +
      'often device configurations with passwords.',
    solution:
      'Turn it off, or block UDP port 69 for all but the network whose devices boot from it.',
  },
  {
    rule: 'exposed-service:nfs',
    name: 'Exposed NFS file sharing',
    severity: 'high',
    names: ['nfs', 'nfs_acl', 'mountd'],
    tcp: [2049],
    udp: [2049],
    description:
      'NFS usually trusts the client to say who its user is, so any machine that may mount a ' +
      'share can read it as nearly anyone.',
    solution:
      `${FIREWALL} ` +
      'Name those machines in /etc/exports, with no wildcards, and keep root_squash on.',
  },
  {
    rule: 'exposed-service:rsync',
    name: 'Exposed rsync daemon',
    severity: 'medium',
    names: ['rsync'],
    tcp: [873],
    description:
      'An rsync daemon transfers files unencrypted, and serves its modules to anyone unless ' +
      'each one asks for a login.',
    solution:
      'Run rsync over SSH and stop the daemon. Unless it is a public mirror, set hosts allow ' +
      'and auth users on every module that stays.',
  },
  {
    rule: 'exposed-service:iscsi',
    name: 'Exposed iSCSI storage',
    severity: 'high',
    names: ['iscsi'],
    tcp: [3260],
    description:
      'iSCSI offers whole disks. Without authentication, anyone who connects can read and ' +
      'overwrite them.',
    solution: `${FIREWALL} Keep storage on a network of its own, and require CHAP.`,
  },
];
