import { FIREWALL, type RiskyService } from './risky-service';

/** Directories and management. */
export const MANAGEMENT: RiskyService[] = [
  {
    rule: 'exposed-service:rpcbind',
    name: 'Exposed rpcbind service',
    severity: 'medium',
    names: ['rpcbind'],
    tcp: [111],
    udp: [111],
    description:
      "rpcbind lists the host's RPC services for anyone who asks, and over UDP it can be used " +
      'to flood others.',
    solution:
      'Disable rpcbind if nothing needs it (NFS version 4 does not). Otherwise block TCP and ' +
      'UDP port 111 at the firewall.',
  },
  {
    rule: 'exposed-service:msrpc',
    name: 'Exposed Windows RPC service',
    severity: 'medium',
    names: ['msrpc'],
    tcp: [135],
    description:
      "Windows RPC reveals the host's services and carries remote administration, which " +
      'outsiders have no use for.',
    solution: 'Block TCP port 135 and the dynamic RPC ports (49152 to 65535) at the firewall.',
  },
  {
    rule: 'exposed-service:ldap',
    name: 'Exposed LDAP directory',
    severity: 'medium',
    names: ['ldap', 'ldaps', 'ldapssl'],
    tcp: [389, 636, 3268, 3269],
    udp: [389],
    description:
      'A directory lets outsiders test passwords, and may list its users and groups without a ' +
      'login.',
    solution: `${FIREWALL} Turn anonymous binds off, and require TLS.`,
  },
  {
    rule: 'exposed-service:snmp',
    name: 'Exposed SNMP agent',
    severity: 'medium',
    names: ['snmp'],
    udp: [161],
    description:
      "SNMP versions 1 and 2c protect a device's details, and sometimes its settings, with one " +
      'unencrypted word that is often still "public".',
    solution:
      `${FIREWALL} ` +
      'Use SNMP version 3 with authentication and encryption, and remove the default communities.',
  },
  {
    rule: 'exposed-service:ipmi',
    name: 'Exposed IPMI management controller',
    severity: 'high',
    names: ['asf-rmcp', 'ipmi'],
    udp: [623],
    description:
      "IPMI controls a server's power, console and disks, and version 2.0 hands out password " +
      'hashes before login.',
    solution:
      'Move the controller to a management network that is reachable only through a VPN, then ' +
      'change its passwords.',
  },
  {
    rule: 'exposed-service:smart-install',
    name: 'Exposed Cisco Smart Install',
    severity: 'critical',
    names: ['cisco-smartinstall'],
    tcp: [4786],
    description:
      "Smart Install lets anyone copy or replace a switch's configuration, with no login.",
    solution:
      'Run "no vstack" on the switch, block TCP port 4786, and change the passwords in its ' +
      'configuration.',
  },
  {
    rule: 'exposed-service:modbus',
    name: 'Exposed Modbus industrial controller',
    severity: 'critical',
    names: ['modbus', 'mbap'],
    tcp: [502],
    description:
      "Modbus has no login. Anyone who connects can read the equipment's values, and often " +
      'change them.',
    solution:
      'Take the device off the internet, and reach it through a VPN into a separate control ' +
      'network.',
  },
];
