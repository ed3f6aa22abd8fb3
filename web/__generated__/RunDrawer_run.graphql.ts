/**
 * @generated SignedSource<<e07c8da92976da0a39d4b223f5a21fdf>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ScannerKind = "NMAP" | "NUCLEI" | "TSUNAMI";
export type ScannerRunStatus = "CANCELLED" | "COMPLETE" | "FAILED" | "PARTIAL" | "QUEUED" | "RUNNING";
import type { FragmentRefs } from "relay-runtime";
export type RunDrawer_run$data = {
  readonly company: {
    readonly name: string;
  } | null | undefined;
  readonly createdAt: string;
  readonly finishedAt: string | null | undefined;
  readonly id: string;
  readonly isScheduled: boolean;
  readonly name: string;
  readonly nextAt: string | null | undefined;
  readonly progress: number;
  readonly reference: string;
  readonly scanner: {
    readonly kind: ScannerKind;
    readonly name: string;
  } | null | undefined;
  readonly schedule: {
    readonly day: string | null | undefined;
    readonly frequency: string;
  };
  readonly status: ScannerRunStatus;
  readonly uuid: string;
  readonly " $fragmentType": "RunDrawer_run";
};
export type RunDrawer_run$key = {
  readonly " $data"?: RunDrawer_run$data;
  readonly " $fragmentSpreads": FragmentRefs<"RunDrawer_run">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RunDrawer_run",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "uuid",
      "storageKey": null
    },
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "reference",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "progress",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isScheduled",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "nextAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "createdAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "finishedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Scanner",
      "kind": "LinkedField",
      "name": "scanner",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "kind",
          "storageKey": null
        },
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ScannerSchedule",
      "kind": "LinkedField",
      "name": "schedule",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "frequency",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "day",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "ScannerRun",
  "abstractKey": null
};
})();

(node as any).hash = "6c8df3f1732b808dc8c41fc8a29512ac";

export default node;
