/**
 * @generated SignedSource<<1a8087a7bcd25ef99518d6576b14015f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type EvidenceStatus = "COMPLETE" | "FAILED" | "GATHERING" | "PARTIAL" | "SKIPPED";
export type TakedownInput = {
  id: string;
};
export type EvidencePanelMutation$variables = {
  input: TakedownInput;
};
export type EvidencePanelMutation$data = {
  readonly takedownEvidenceGather: {
    readonly takedown: {
      readonly evidenceStatus: EvidenceStatus;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type EvidencePanelMutation = {
  response: EvidencePanelMutation$data;
  variables: EvidencePanelMutation$variables;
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
  "name": "evidenceStatus",
  "storageKey": null
},
v3 = {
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
    "name": "EvidencePanelMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "TakedownPayload",
        "kind": "LinkedField",
        "name": "takedownEvidenceGather",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Takedown",
            "kind": "LinkedField",
            "name": "takedown",
            "plural": false,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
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
    "name": "EvidencePanelMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "TakedownPayload",
        "kind": "LinkedField",
        "name": "takedownEvidenceGather",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Takedown",
            "kind": "LinkedField",
            "name": "takedown",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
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
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "e92729ec6886757fad9190d1440131ea",
    "id": null,
    "metadata": {},
    "name": "EvidencePanelMutation",
    "operationKind": "mutation",
    "text": "mutation EvidencePanelMutation(\n  $input: TakedownInput!\n) {\n  takedownEvidenceGather(input: $input) {\n    takedown {\n      evidenceStatus\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "57ef3a512999df07e21d3e215b418ae2";

export default node;
