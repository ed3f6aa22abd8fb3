/**
 * @generated SignedSource<<5622c334e71b1dc74f8b5f576babaa85>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RetestPanelQuery$variables = {
  uuid: string;
};
export type RetestPanelQuery$data = {
  readonly risk: {
    readonly details: {
      readonly isRetesting: boolean;
    } | null | undefined;
  } | null | undefined;
};
export type RetestPanelQuery = {
  response: RetestPanelQuery$data;
  variables: RetestPanelQuery$variables;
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
  "concreteType": "RiskDetails",
  "kind": "LinkedField",
  "name": "details",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isRetesting",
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
    "name": "RetestPanelQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "Risk",
        "kind": "LinkedField",
        "name": "risk",
        "plural": false,
        "selections": [
          (v2/*:: as any*/)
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
    "name": "RetestPanelQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "Risk",
        "kind": "LinkedField",
        "name": "risk",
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
      }
    ]
  },
  "params": {
    "cacheID": "f2d5006aa2a18ed0d9e4d929878a1996",
    "id": null,
    "metadata": {},
    "name": "RetestPanelQuery",
    "operationKind": "query",
    "text": "query RetestPanelQuery(\n  $uuid: UUID!\n) {\n  risk(uuid: $uuid) {\n    details {\n      isRetesting\n    }\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "119dbbcaaad0a60c20e06234aaf6b090";

export default node;
