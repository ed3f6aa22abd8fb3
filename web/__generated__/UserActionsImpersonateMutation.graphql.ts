/**
 * @generated SignedSource<<efb58632b298acbd4d7da804fc95858a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type UserActionInput = {
  id: string;
};
export type UserActionsImpersonateMutation$variables = {
  input: UserActionInput;
};
export type UserActionsImpersonateMutation$data = {
  readonly impersonationStart: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type UserActionsImpersonateMutation = {
  response: UserActionsImpersonateMutation$data;
  variables: UserActionsImpersonateMutation$variables;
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
    "concreteType": "ViewerUpdatePayload",
    "kind": "LinkedField",
    "name": "impersonationStart",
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
    "name": "UserActionsImpersonateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "UserActionsImpersonateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "ec910410c1054d1c8aebecb93e39ba79",
    "id": null,
    "metadata": {},
    "name": "UserActionsImpersonateMutation",
    "operationKind": "mutation",
    "text": "mutation UserActionsImpersonateMutation(\n  $input: UserActionInput!\n) {\n  impersonationStart(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "21071deb5ca4467bb6be91adefcbb11e";

export default node;
