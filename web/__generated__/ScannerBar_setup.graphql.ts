/**
 * @generated SignedSource<<6a3445ea45e3e9b0fc374e9f918c42ec>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ScannerKind = "NMAP" | "NUCLEI" | "TSUNAMI";
export type ScannerRunStatus = "CANCELLED" | "COMPLETE" | "FAILED" | "PARTIAL" | "QUEUED" | "RUNNING";
export type ScannerStatus = "INSTALLED" | "NOT_INSTALLED" | "UNKNOWN";
import type { FragmentRefs } from "relay-runtime";
export type ScannerBar_setup$data = {
  readonly latestRun: {
    readonly currentTarget: string | null | undefined;
    readonly doneCount: number;
    readonly error: string | null | undefined;
    readonly findingCount: number;
    readonly finishedAt: string | null | undefined;
    readonly id: string;
    readonly name: string;
    readonly progress: number;
    readonly raisedCount: number;
    readonly resolvedCount: number;
    readonly scannedCount: number;
    readonly status: ScannerRunStatus;
    readonly targetCount: number;
  } | null | undefined;
  readonly nextAt: string | null | undefined;
  readonly obstacle: string | null | undefined;
  readonly scanner: {
    readonly howToInstall: string;
    readonly kind: ScannerKind;
    readonly name: string;
    readonly problem: string | null | undefined;
    readonly status: ScannerStatus;
  };
  readonly targetCount: number;
  readonly " $fragmentType": "ScannerBar_setup";
};
export type ScannerBar_setup$key = {
  readonly " $data"?: ScannerBar_setup$data;
  readonly " $fragmentSpreads": FragmentRefs<"ScannerBar_setup">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "targetCount",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ScannerBar_setup",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "obstacle",
      "storageKey": null
    },
    (v0/*:: as any*/),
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
        (v1/*:: as any*/),
        (v2/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "problem",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "howToInstall",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ScannerRun",
      "kind": "LinkedField",
      "name": "latestRun",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "id",
          "storageKey": null
        },
        (v1/*:: as any*/),
        (v2/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "progress",
          "storageKey": null
        },
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "doneCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "scannedCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "currentTarget",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "findingCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "raisedCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "resolvedCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "error",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "finishedAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "ScannerSetup",
  "abstractKey": null
};
})();

(node as any).hash = "5db770fa678e142c15776d4d7805a970";

export default node;
