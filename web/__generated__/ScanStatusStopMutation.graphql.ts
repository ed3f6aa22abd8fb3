/**
 * @generated SignedSource<<506d39bc9b122fc83d760f3bc763b5b4>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ScanStatus = "COMPLETE" | "FAILED" | "QUEUED" | "RUNNING" | "STOPPED";
export type ScanStopInput = {
  id: string;
};
export type ScanStatusStopMutation$variables = {
  input: ScanStopInput;
};
export type ScanStatusStopMutation$data = {
  readonly scanStop: {
    readonly scan: {
      readonly finishedAt: string | null | undefined;
      readonly status: ScanStatus;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type ScanStatusStopMutation = {
  response: ScanStatusStopMutation$data;
  variables: ScanStatusStopMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "finishedAt",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ScanStatusStopMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScanPayload",
        "kind": "LinkedField",
        "name": "scanStop",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Scan",
            "kind": "LinkedField",
            "name": "scan",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/)
            ],
            "storageKey": null
          },
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ScanStatusStopMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScanPayload",
        "kind": "LinkedField",
        "name": "scanStop",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Scan",
            "kind": "LinkedField",
            "name": "scan",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "48fcee7273229b94fd1c8f3e90963eaa",
    "id": null,
    "metadata": {},
    "name": "ScanStatusStopMutation",
    "operationKind": "mutation",
    "text": "mutation ScanStatusStopMutation(\n  $input: ScanStopInput!\n) {\n  scanStop(input: $input) {\n    scan {\n      status\n      finishedAt\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "7ddd3d07a3c61a9848ccac111d2a1132";

export default node;
