/**
 * @generated SignedSource<<b0da2d372c686e143e03da88376ae4ff>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SessionEndInput = {
  id: string;
};
export type SessionsPanelEndMutation$variables = {
  input: SessionEndInput;
};
export type SessionsPanelEndMutation$data = {
  readonly sessionEnd: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type SessionsPanelEndMutation = {
  response: SessionsPanelEndMutation$data;
  variables: SessionsPanelEndMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "EmptyPayload",
    "kind": "LinkedField",
    "name": "sessionEnd",
    "plural": false,
    "selections": [
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "SessionsPanelEndMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "SessionsPanelEndMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "41233c263c6b7260231f8c8975aaf821",
    "id": null,
    "metadata": {},
    "name": "SessionsPanelEndMutation",
    "operationKind": "mutation",
    "text": "mutation SessionsPanelEndMutation(\n  $input: SessionEndInput!\n) {\n  sessionEnd(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "32860576b167ac7de6da7b3a30f36087";

export default node;
