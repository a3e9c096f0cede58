/** How a product is written. Its dates are in models/releases.json, under the same name. */
export interface Product {
  name: string;
  /** Other spellings, longest first. */
  aliases?: readonly string[];
  /** Spellings that are everyday words too. They need their capital, and some sign that software is meant. */
  commonWords?: readonly string[];
  /** What container images, version managers and workflow keys call it. */
  tools?: readonly string[];
}

export const PRODUCTS: readonly Product[] = [
  { name: 'Python', aliases: ['CPython'], tools: ['python'] },
  { name: 'Node.js', aliases: ['NodeJS', 'Node JS'], commonWords: ['Node'], tools: ['node', 'nodejs'] },
  { name: 'Ruby', commonWords: ['Ruby'], tools: ['ruby'] },
  { name: 'PHP', tools: ['php'] },
  { name: 'Perl', tools: ['perl'] },
  { name: 'Go', aliases: ['Golang'], commonWords: ['Go'], tools: ['go', 'golang'] },
  { name: 'Rust', commonWords: ['Rust'], tools: ['rust'] },
  {
    name: 'Java',
    aliases: ['Java SE', 'OpenJDK', 'JDK', 'JRE'],
    tools: ['java', 'openjdk', 'eclipse-temurin', 'amazoncorretto'],
  },
  { name: 'Kotlin' },
  { name: 'Elixir', commonWords: ['Elixir'], tools: ['elixir'] },
  { name: 'Erlang', aliases: ['Erlang/OTP'], tools: ['erlang', 'otp'] },
  { name: '.NET', aliases: ['.NET Core', 'ASP.NET Core'], tools: ['dotnet', 'dotnet/sdk', 'dotnet/aspnet'] },
  { name: '.NET Framework' },
  { name: 'PowerShell', aliases: ['PowerShell Core'] },

  { name: 'Ubuntu', aliases: ['Ubuntu Server', 'Ubuntu Desktop', 'Ubuntu Linux'], tools: ['ubuntu'] },
  { name: 'Debian', aliases: ['Debian GNU/Linux'], tools: ['debian'] },
  { name: 'CentOS', aliases: ['CentOS Linux'], tools: ['centos'] },
  { name: 'CentOS Stream' },
  { name: 'RHEL', aliases: ['Red Hat Enterprise Linux'] },
  { name: 'Fedora', aliases: ['Fedora Core', 'Fedora Linux'], tools: ['fedora'] },
  { name: 'Alpine Linux', commonWords: ['Alpine'], tools: ['alpine'] },
  { name: 'Amazon Linux', tools: ['amazonlinux'] },
  { name: 'openSUSE', aliases: ['openSUSE Leap'] },
  { name: 'FreeBSD' },
  { name: 'Windows', commonWords: ['Windows'] },
  { name: 'Windows Server' },
  { name: 'macOS', aliases: ['Mac OS X', 'Mac OSX', 'OS X', 'OSX'] },
  { name: 'iOS' },
  { name: 'iPadOS' },
  { name: 'Android' },

  { name: 'Internet Explorer', commonWords: ['IE'] },
  { name: 'Firefox', aliases: ['Firefox ESR'] },
  { name: 'Chrome', commonWords: ['Chrome'] },
  { name: 'Office', aliases: ['Microsoft Office', 'MS Office'], commonWords: ['Office'] },
  { name: 'Visual Studio' },
  { name: 'Exchange Server', aliases: ['Microsoft Exchange'] },
  { name: 'SharePoint', aliases: ['SharePoint Server'] },

  { name: 'PostgreSQL', aliases: ['Postgres'], tools: ['postgres'] },
  { name: 'MySQL', tools: ['mysql'] },
  { name: 'MariaDB', tools: ['mariadb'] },
  { name: 'SQL Server' },
  { name: 'MongoDB', tools: ['mongo'] },
  { name: 'Redis', tools: ['redis'] },
  { name: 'Elasticsearch', tools: ['elasticsearch'] },
  { name: 'nginx', tools: ['nginx'] },
  { name: 'Tomcat', tools: ['tomcat'] },
  { name: 'OpenSSL' },
  { name: 'Kubernetes' },
  { name: 'Docker Engine', aliases: ['Docker CE', 'Docker'] },
  { name: 'Terraform', tools: ['terraform', 'hashicorp/terraform'] },
  { name: 'Gradle', tools: ['gradle'] },

  { name: 'Django' },
  { name: 'Rails', aliases: ['Ruby on Rails'], commonWords: ['Rails'] },
  { name: 'Laravel' },
  { name: 'Symfony' },
  { name: 'Spring Boot' },
  { name: 'Angular', commonWords: ['Angular'] },
  { name: 'AngularJS' },
  { name: 'Vue', aliases: ['Vue.js'] },
  { name: 'Next.js' },
  { name: 'jQuery' },
  { name: 'Bootstrap', commonWords: ['Bootstrap'] },
  { name: 'Electron', commonWords: ['Electron'] },
  { name: 'Drupal', tools: ['drupal'] },
  { name: 'WordPress', tools: ['wordpress'] },
  { name: 'Joomla' },
];

/** The table's name for GitHub's hosted machines. Their releases are labels, such as `ubuntu-20.04`. */
export const RUNNERS = "GitHub's runner";
