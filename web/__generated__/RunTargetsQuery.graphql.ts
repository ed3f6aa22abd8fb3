/**
 * @generated SignedSource<<5e4f5e5ceb144e72311decc6951ab8b2>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ScannerTargetStatus = "CANCELLED" | "COMPLETE" | "FAILED" | "QUEUED" | "RUNNING" | "SKIPPED";
export type RunTargetsQuery$variables = {
  uuid: string;
};
export type RunTargetsQuery$data = {
  readonly scannerRun: {
    readonly targets: {
      readonly nodes: ReadonlyArray<{
        readonly findingCount: number;
        readonly id: string;
        readonly note: string | null | undefined;
        readonly progress: number;
        readonly raisedCount: number;
        readonly resolvedCount: number;
        readonly status: ScannerTargetStatus;
        readonly value: string;
      }>;
      readonly totalCount: number;
    } | null | undefined;
  } | null | undefined;
};
export type RunTargetsQuery = {
  response: RunTargetsQuery$data;
  variables: RunTargetsQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "uuid"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "uuid",
    "variableName": "uuid"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": [
    {
      "kind": "Literal",
      "name": "first",
      "value": 200
    }
  ],
  "concreteType": "ScannerTargetConnection",
  "kind": "LinkedField",
  "name": "targets",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "totalCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ScannerTarget",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
      "selections": [
        (v2/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "value",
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
          "name": "note",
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
        }
      ],
      "storageKey": null
    }
  ],
  "storageKey": "targets(first:200)"
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "RunTargetsQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScannerRun",
        "kind": "LinkedField",
        "name": "scannerRun",
        "plural": false,
        "selections": [
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RunTargetsQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScannerRun",
        "kind": "LinkedField",
        "name": "scannerRun",
        "plural": false,
        "selections": [
          (v3/*:: as any*/),
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "4301a2768143598b3f7bd895f7f13605",
    "id": null,
    "metadata": {},
    "name": "RunTargetsQuery",
    "operationKind": "query",
    "text": "query RunTargetsQuery(\n  $uuid: UUID!\n) {\n  scannerRun(uuid: $uuid) {\n    targets(first: 200) {\n      totalCount\n      nodes {\n        id\n        value\n        status\n        progress\n        note\n        findingCount\n        raisedCount\n        resolvedCount\n      }\n    }\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "06eebc7631eb6b42af60fe54e205ac61";

export default node;
