import { reachesSeveralCompanies } from '../../app/shell/navigation';
import type { Workspace } from '../../app/workspace';

export interface Step {
  title: string;
  text: string;
  /** Selectors, of which the first that is on the screen is pointed at. With none, the step stands in the middle. */
  targets?: string[];
}

const SIDEBAR = 'nav[aria-label="Main"]';
const CURRENT_COMPANY = `${SIDEBAR} > [title]:not(a)`;

const sidebar = (path: string): string => `${SIDEBAR} a[href="/${path}"]`;
const panel = (title: string): string => `main section[aria-label="${title}"]`;
const header = (label: string): string => `header button[aria-label="${label}"]`;

export function stepsFor(workspace: Workspace): Step[] {
  const { viewer, can } = workspace;
  const isMaster = viewer.company?.isMaster === true;
  const isPartner = isMaster && viewer.company?.licence.tier === 'PARTNER';
  const steps: (Step | false)[] = [
    {
      title: 'Welcome',
      text: 'See what an attacker can see of your company, and what to fix first. This tour takes a minute.',
    },
    can('risks:viewAny') && {
      title: 'Your threat score',
      text: 'From 0 to 1,000, and lower is better. Your worst open risks count most, so fixing those moves it furthest.',
      targets: [panel('Global Threat Score')],
    },
    isMaster && {
      title: 'Latest checks',
      text: 'Each company’s dashboard shows which checks are running, when each last ran and what it found.',
      targets: [panel('Latest Checks'), panel('Companies')],
    },
    !isMaster && {
      title: 'Companies',
      text: 'Every screen shows the company that is named here: its assets, its people and its risks.',
      targets: [CURRENT_COMPANY],
    },
    !isMaster && {
      title: 'All companies',
      text: 'A partner or a parent organisation has a list of all its companies. It sees your risks only while it has data access, which your admin controls in the company’s settings.',
      targets: [header('Settings')],
    },
    reachesSeveralCompanies(workspace) && {
      title: 'Switch company',
      text: 'Go to any company in your organisation from here, or press Ctrl+Space.',
      targets: [CURRENT_COMPANY],
    },
    can('assets:viewAny') && {
      title: 'Assets',
      text: 'The domains, addresses, ports and software that were found from your scope, and how each was found.',
      targets: [sidebar('assets')],
    },
    can('risks:viewAny') && {
      title: 'Risks',
      text: 'Each comes with its evidence and a fix. Follow it as a list or on a board until it is resolved.',
      targets: [sidebar('risks')],
    },
    can('attackVectors:viewAny') && {
      title: 'Attack vectors',
      text: 'Risks that together make a way in, such as a leaked password and an exposed login. Resolving one link closes it.',
      targets: [sidebar('attack-vectors')],
    },
    (!isMaster || isPartner) && {
      title: 'Marketing',
      text: isPartner
        ? 'Put a form on your own site. Each lead comes with a preview of its risks, ready for a quote.'
        : 'If you look after other companies’ security, a partner licence adds lead forms for your own site, and quotes.',
      targets: [sidebar('marketing')],
    },
    {
      title: 'Settings',
      text: 'Your company, what is watched, and when you are told of a change.',
      targets: [header('Settings')],
    },
    {
      title: 'Help',
      text: 'Your provider’s guides are here, and so is this tour. Release notes and support are in your account menu.',
      targets: [header('Help')],
    },
  ];
  return steps.filter((step) => step !== false);
}
