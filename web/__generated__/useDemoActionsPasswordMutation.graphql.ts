/**
 * @generated SignedSource<<9e928d1819483db71e3203858118258b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type useDemoActionsPasswordMutation$variables = {
  id: string;
};
export type useDemoActionsPasswordMutation$data = {
  readonly demoAccountPasswordRenew: {
    readonly logins: {
      readonly emails: ReadonlyArray<string>;
      readonly password: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useDemoActionsPasswordMutation = {
  response: useDemoActionsPasswordMutation$data;
  variables: useDemoActionsPasswordMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "id",
            "variableName": "id"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "DemoPasswordPayload",
    "kind": "LinkedField",
    "name": "demoAccountPasswordRenew",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "DemoAccess",
        "kind": "LinkedField",
        "name": "logins",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "emails",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "password",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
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
    "name": "useDemoActionsPasswordMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useDemoActionsPasswordMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "2266a5215f74b124d835aefe2b8daca4",
    "id": null,
    "metadata": {},
    "name": "useDemoActionsPasswordMutation",
    "operationKind": "mutation",
    "text": "mutation useDemoActionsPasswordMutation(\n  $id: ID!\n) {\n  demoAccountPasswordRenew(input: {id: $id}) {\n    logins {\n      emails\n      password\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "79af347abb820c7a2fc610162d0435bd";

export default node;
