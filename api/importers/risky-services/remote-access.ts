import type { RiskyService } from './risky-service';

export const REMOTE_ACCESS: RiskyService[] = [
  {
    rule: 'exposed-service:rdp',
    name: 'Exposed Remote Desktop (RDP)',
    severity: 'high',
    names: ['ms-wbt-server'],
    tcp: [3389],
    description:
      'Remote Desktop is a common way in for ransomware: one guessed or stolen password gives a ' +
      'desktop inside the network.',
    solution:
      'Block the port at the firewall, and reach the machine through a VPN or a Remote Desktop ' +
      'gateway with multi-factor authentication. Require Network Level Authentication.',
  },
  {
    rule: 'exposed-service:vnc',
    name: 'Exposed VNC remote desktop',
    severity: 'high',
    names: ['vnc', 'vnc-http'],
    tcp: [5900, 5901, 5902, 5903],
    description:
      'VNC gives control of the screen and keyboard. Its standard login is a password of at ' +
      'most eight characters, and the session is often unencrypted.',
    solution:
      'Make the server listen on localhost only, and reach it through an SSH tunnel or a VPN.',
  },
  {
    rule: 'exposed-service:x11',
    name: 'Exposed X11 display',
    severity: 'high',
    names: ['x11'],
    tcp: [6000, 6001, 6002],
    description:
      'A client that an X server accepts can watch the screen, record keys and type into any ' +
      'window.',
    solution:
      "Start the X server with -nolisten tcp, and use SSH's X11 forwarding for remote programs.",
  },
  {
    rule: 'exposed-service:telnet',
    name: 'Exposed Telnet service',
    severity: 'high',
    names: ['telnet'],
    tcp: [23],
    description:
      'Telnet sends passwords and commands unencrypted, and botnets try default logins on it ' +
      'constantly.',
    solution:
      'Turn Telnet off and use SSH, then change the passwords that were used over it. If the ' +
      'device has no SSH, make it reachable only through a VPN.',
  },
  {
    rule: 'exposed-service:r-services',
    name: 'Exposed rsh, rlogin or rexec service',
    severity: 'high',
    names: ['exec', 'rexec', 'login', 'shell'],
    tcp: [512, 513, 514],
    description:
      'The r-services give a shell over an unencrypted connection, often trusting nothing but ' +
      "the caller's address.",
    solution: 'Uninstall them and use SSH. Delete any .rhosts and hosts.equiv files.',
  },
  {
    rule: 'exposed-service:winrm',
    name: 'Exposed Windows Remote Management (WinRM)',
    severity: 'high',
    names: ['wsman', 'wsmans'],
    speaksHttp: true,
    tcp: [5985, 5986],
    description:
      'WinRM runs commands for anyone with a valid Windows password, and asks for no second ' +
      'factor.',
    solution:
      'Limit the Windows Remote Management firewall rules to the management network, and reach ' +
      'that through a VPN.',
  },
];
